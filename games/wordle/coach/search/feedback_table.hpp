// The feedback of every guess against every answer, a byte each. A row is an answer and a column a
// guess. The answers are also the first guesses, so an answer's index is its column too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/search/parallel.hpp"
#include "games/wordle/coach/search/word_block.hpp"
#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

using Column = std::uint32_t;

class FeedbackTable {
public:
    // `probes` are the guesses other than the answers. A table that was stopped is unusable.
    FeedbackTable(std::span<const Word> answers, std::span<const Word> probes,
                  Threads threads = Threads::One, const std::stop_token& stop = {});

    [[nodiscard]] std::size_t answer_count() const { return rows_.size(); }
    [[nodiscard]] std::size_t guess_count() const { return guesses_.size(); }
    [[nodiscard]] Word guess(Column column) const { return guesses_[column]; }
    // `guess` must be in the table.
    [[nodiscard]] Column column_of(Word guess) const;
    [[nodiscard]] std::span<const WordBlock> guess_blocks() const { return guess_blocks_; }

    [[nodiscard]] std::uint8_t code(Column guess, Column answer) const {
        return rows_[answer][guess];
    }
    // The codes of one block of guesses.
    [[nodiscard]] Block codes(std::size_t block, Column answer) const {
        Block codes;
        std::memcpy(codes.data(), &rows_[answer][block * kLanes], kLanes);
        return codes;
    }

private:
    std::vector<Word> guesses_;
    std::vector<WordBlock> guess_blocks_;
    // Separate, unaligned rows let the allocator reuse one table's memory for the next.
    // They are not vectors, which would first be cleared on one core.
    std::vector<std::unique_ptr<std::uint8_t[]>> rows_;
};

}  // namespace madang::wordle
