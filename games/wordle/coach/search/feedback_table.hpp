// The feedback of every guess against every answer. A row is an answer and a column a guess. The
// answers are also the first guesses, so an answer's index is its column too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/search/lanes.hpp"
#include "games/wordle/coach/search/parallel.hpp"
#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

using Column = std::uint32_t;

// The marks of five cells fill a byte. A sixth cell's mark has a second byte, in a block of its
// own, so that the kernels stay a byte wide.
constexpr std::size_t planes_for(std::size_t length) {
    return length > kWordLength ? 2 : 1;
}

template <std::size_t Length>
using Codes = std::array<Block, planes_for(Length)>;

class FeedbackTable {
public:
    // `probes` are the guesses other than the answers. A table that was stopped is unusable.
    FeedbackTable(std::span<const Word> answers, std::span<const Word> probes,
                  Threads threads = Threads::One, const std::stop_token& stop = {});

    // Of its words.
    [[nodiscard]] std::size_t length() const { return length_; }
    [[nodiscard]] std::size_t answer_count() const { return rows_.size(); }
    [[nodiscard]] std::size_t guess_count() const { return guesses_.size(); }
    [[nodiscard]] Word guess(Column column) const { return guesses_[column]; }
    // `guess` must be in the table.
    [[nodiscard]] Column column_of(Word guess) const;
    [[nodiscard]] std::span<const WordBlock> guess_blocks() const { return guess_blocks_; }

    [[nodiscard]] Feedback feedback(Column guess, Column answer) const {
        return with_length(
            length_, [&](auto length) { return Feedback(index<length>(guess, answer), length); });
    }

    // In the two below, `Length` must be length().
    template <std::size_t Length>
    [[nodiscard]] std::size_t index(Column guess, Column answer) const {
        const std::uint8_t* row = rows_[answer].get();
        if constexpr (Length == kWordLength) return row[guess];
        row += (guess / kLanes * kLanes) + guess;
        return row[0] + (Feedback::kCodeCount * row[kLanes]);
    }
    // The codes of one block of guesses.
    template <std::size_t Length>
    [[nodiscard]] Codes<Length> codes(std::size_t block, Column answer) const {
        Codes<Length> codes;
        std::memcpy(&codes, &rows_[answer][block * sizeof codes], sizeof codes);
        return codes;
    }

private:
    std::size_t length_;
    std::vector<Word> guesses_;
    std::vector<WordBlock> guess_blocks_;
    // Separate, unaligned rows let the allocator reuse one table's memory for the next.
    // They are not vectors, which would first be cleared on one core.
    std::vector<std::unique_ptr<std::uint8_t[]>> rows_;
};

}  // namespace madang::wordle
