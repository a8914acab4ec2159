// What the coach says in the window. Only what the search has proved is called the best.
#pragma once

#include <string>

#include "engine/core/language.hpp"
#include "games/wordle/scene/adviser.hpp"

namespace madang::wordle {

// "2,300 → 64 words"
std::string narrowing(const Row& row, std::size_t before, std::size_t after, Language language);
// During the game, so it names no word. `index` is the row's, from 0.
std::string remark(const GuessReview& grade, std::size_t index, Language language);
// After the game.
std::string verdict(const GuessReview& grade, Language language);
std::string remaining_words(const GuessReview& grade, Language language);

// A line for each step asked for so far that the board has not overtaken.
std::string hint_text(const Adviser& adviser, Language language);

}  // namespace madang::wordle
