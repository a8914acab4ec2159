// Small random books, and a solver that tries everything using nothing but the rules.
#pragma once

#include <rapidcheck.h>

#include <compare>
#include <cstddef>
#include <optional>
#include <vector>

#include "games/wordle/coach/position.hpp"

namespace madang::wordle::testing {

// Words from few letters, with some places fixed, so that repeats, clashes and traps are common.
std::vector<Word> random_words(std::size_t count, WordShape shape);
WordShape random_shape();
WordBook random_book(std::size_t most_answers, std::size_t most_extra_guesses);
// A legal, unfinished game of up to `most_rows` rows.
Position random_position(const WordBook& book, std::size_t most_rows);

bool is_legal(const Position& position, Word guess);

struct Tally {
    std::size_t losses = 0;
    std::size_t guesses = 0;  // a lost game counts only the tries that it had

    friend auto operator<=>(const Tally&, const Tally&) = default;
};

// The least tally over the words left, starting with `guess` if one is given.
Tally brute_force(const WordBook& book, const Position& position,
                  std::optional<Word> guess = std::nullopt);

}  // namespace madang::wordle::testing
