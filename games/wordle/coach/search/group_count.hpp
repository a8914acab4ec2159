// The search's inner loop: into how many groups each guess of the table divides a node's answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// A count for each column. Only six cells and hundreds of answers can make one that passes a byte,
// so the low bytes are kept by themselves, where they are quick to scan.
class GroupCounts {
public:
    // 0 where hard mode forbids the guess. A win is a group too. Once stopped, it leaves the rest
    // at 0.
    explicit GroupCounts(const Node& node, const std::stop_token& stop = {});

    [[nodiscard]] std::size_t size() const { return low_.size(); }
    [[nodiscard]] int operator[](std::size_t column) const {
        return low_[column] + (high_.empty() ? 0 : high_[column] * kHighUnit);
    }
    [[nodiscard]] int highest() const;
    // The first column from `start` on that has this count, or else size().
    [[nodiscard]] std::size_t find(int count, std::size_t start = 0) const;

    // At most once for a column.
    void add_one(std::size_t column) {
        if (++low_[column] == 0) ++high_[column];
    }

private:
    static constexpr int kHighUnit = 256;

    template <std::size_t Length>
    void count(const Node& node, const std::stop_token& stop);

    std::vector<std::uint8_t> low_;
    std::vector<std::uint8_t> high_;  // empty when no count can need it
};

}  // namespace madang::wordle
