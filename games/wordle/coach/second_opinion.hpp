// The window's coach thinks in familiar words. This asks what the rest of the book would add.
#pragma once

#include <optional>
#include <stop_token>

#include "games/wordle/coach/advice.hpp"
#include "games/wordle/coach/outlook.hpp"

namespace madang::wordle {

struct SecondOpinion {
    bool proven = false;  // that no word of the whole book is better
    // Only one that saves a quarter of a guess on average, or wins one more game in twenty.
    std::optional<ObscureGuess> obscure{};
};

// `advice` was found for `puzzle`, whose guesses are some or all of the book's. A position too
// large for a quick search gets no opinion.
SecondOpinion second_opinion(const WordBook& book, Puzzle puzzle, const Advice& advice,
                             const std::stop_token& stop);

}  // namespace madang::wordle
