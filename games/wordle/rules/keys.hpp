// Where the letters are on the keyboard: QWERTY, or 두벌식 for Hangul.
#pragma once

#include <array>
#include <string>

#include "games/wordle/rules/alphabet.hpp"

namespace madang::wordle {

// `key` is the key's Latin letter, in either case; any other types nothing. The keys of ㅐ and ㅔ
// type two cells, as do those that Shift changes.
Cells typed_by(char key, bool shift, Alphabet alphabet);

// The letters of the keyboard on the screen, the top row first. Each appears once.
std::array<std::string, 3> keyboard_rows(Alphabet alphabet);

}  // namespace madang::wordle
