// A good guess without a search, for puzzles whose feedback table would be too large or too slow.
#pragma once

#include <stop_token>

#include "games/wordle/coach/puzzle.hpp"

namespace madang::wordle {

// Tries the guesses richest in telling letters on an even sample of the answers.
Word guess_by_sampling(const Puzzle& puzzle, const std::stop_token& stop);

}  // namespace madang::wordle
