#include "games/wordle/rules/word.hpp"

#include <algorithm>

namespace madang::wordle {
namespace {

bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}

char to_lower(char letter) {
    return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

tl::expected<Word, WordError> Word::parse(std::string_view text) {
    // Letters are checked first, because only then do bytes measure the length.
    if (!std::ranges::all_of(text, is_letter)) {
        return tl::unexpected(WordError::NotLetters);
    }
    if (text.size() != kWordLength) {
        return tl::unexpected(WordError::WrongLength);
    }
    Word word;
    std::ranges::transform(text, word.letters_.begin(), to_lower);
    return word;
}

std::string Word::upper_text() const {
    std::string upper = text();
    std::ranges::transform(upper, upper.begin(), to_upper);
    return upper;
}

}  // namespace madang::wordle
