// A plan for a whole word book: the guesses that the solver makes for each answer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <tl/expected.hpp>
#include <vector>

#include "games/wordle/coach/progress.hpp"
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

enum class StrategyError : std::uint8_t { Stopped, TooLargeToProve };

tl::expected<Strategy, StrategyError> find_strategy(const WordBook& book,
                                                    const StrategyOptions& options,
                                                    const std::stop_token& stop = {},
                                                    const Progress& progress = {});

}  // namespace madang::wordle
