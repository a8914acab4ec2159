// What is left to solve, in plain words. The search's own form of this is a Node over a table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/position.hpp"
#include "games/wordle/coach/search/demands.hpp"
#include "games/wordle/coach/search/feedback_table.hpp"

namespace madang::wordle {

// The coach's memory bound rests on this: no larger feedback table is ever built.
constexpr std::size_t most_table_bytes(std::size_t length) {
    return length > kWordLength ? 112'000'000 : 48'000'000;
}

struct Puzzle {
    std::vector<Word> answers;           // sorted
    std::span<const Word> book_guesses;  // sorted; the book must outlive the puzzle
    Demands demands;
    int tries;

    static Puzzle at(const WordBook& book, const Position& position);
    [[nodiscard]] Puzzle after(const Row& row) const;

    // The legal guesses that cannot be the answer.
    [[nodiscard]] std::vector<Word> probes() const;

    // Nothing if it would take more than `most_bytes` or most_table_bytes(), or if it was stopped.
    [[nodiscard]] std::optional<FeedbackTable> table(Threads threads, const std::stop_token& stop,
                                                     std::size_t most_bytes = SIZE_MAX) const;
};

}  // namespace madang::wordle
