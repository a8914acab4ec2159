// A plan for a whole word book: the guesses that the solver makes for each answer.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/wordle/coach/search/parallel.hpp"
#include "games/wordle/rules/word_book.hpp"

namespace madang::wordle {

struct StrategyOptions {
    std::optional<Word> first;  // a guess that the book accepts; without it the solver chooses
    bool hard = false;
    bool exact = false;  // fewest losses, then fewest guesses, with proof
};

// The guesses made for one answer, which is the last of them. A lost game plays on past six.
using Path = std::vector<Word>;

struct Strategy {
    std::vector<Path> paths;  // one for each different answer, in alphabetical order

    [[nodiscard]] std::size_t total_guesses() const;
    [[nodiscard]] std::size_t worst_guesses() const;
    [[nodiscard]] std::size_t losses() const;
};

// Nothing if the book is too large for an exact one.
std::optional<Strategy> find_strategy(const WordBook& book, const StrategyOptions& options,
                                      const Progress& progress = {});

}  // namespace madang::wordle
