// Hangul as the 24 basic jamo: ㄲ is ㄱㄱ, ㄺ is ㄹㄱ, and ㅙ is ㅗㅏㅣ.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/wordle/rules/alphabet.hpp"

namespace madang::wordle {

// Nothing if `text` has anything but modern syllables and jamo.
std::optional<Cells> split_hangul(std::string_view text);

// Builds syllables as an input method would. A jamo that fits in none stands alone.
std::string join_hangul(const Cells& cells);

}  // namespace madang::wordle
