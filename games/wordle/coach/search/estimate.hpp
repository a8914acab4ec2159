// A guess's likely cost, judged only by the sizes of the groups that it makes.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// How many answers give each feedback.
class GroupSizes {
public:
    void add(Feedback feedback) {
        if (feedback.is_win()) {
            ++wins_;
        } else {
            ++sizes_[feedback.index()];
            used_[feedback.index() / kBits] |= std::uint64_t{1} << (feedback.index() % kBits);
        }
    }

    [[nodiscard]] std::uint32_t wins() const { return wins_; }
    // The words that it leaves to solve, so none for the win.
    [[nodiscard]] std::uint32_t left_by(Feedback feedback) const {
        return sizes_[feedback.index()];
    }

    // Calls `visit` with the index and the size of each group but the win, in order of index.
    template <typename Visit>
    void for_each_left(const Visit& visit) const {
        for (std::size_t part = 0; part < used_.size(); ++part) {
            for (std::uint64_t bits = used_[part]; bits != 0; bits &= bits - 1) {
                const std::size_t index = (part * kBits) + std::countr_zero(bits);
                visit(index, sizes_[index]);
            }
        }
    }

private:
    static constexpr std::size_t kBits = 64;

    std::array<std::uint32_t, Feedback::kMostIndexes> sizes_{};
    // A bit for each size that is not 0: most nodes have few.
    std::array<std::uint64_t, (Feedback::kMostIndexes / kBits) + 1> used_{};
    std::uint32_t wins_ = 0;
};

GroupSizes group_sizes(Word guess, std::span<const Word> answers);
GroupSizes group_sizes(const Node& node, Column guess);

// The guesses likely to be needed for all the answers, this one included, were tries unlimited.
double estimated_guesses(const GroupSizes& sizes);

// Exact on the last two tries; before them, no losses are foreseen.
Cost estimated_cost(const GroupSizes& sizes, int tries);

}  // namespace madang::wordle
