// Sixty-four guesses laid out place by place, so that one instruction reads a letter of each.
#pragma once

#include <array>

#include "games/wordle/coach/search/lanes.hpp"
#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

// Five-letter words leave the last place at 0.
using WordBlock = std::array<Block, kMaxWordLength>;

constexpr std::uint8_t lane_letter(char letter) {
    return static_cast<std::uint8_t>(letter);
}

}  // namespace madang::wordle
