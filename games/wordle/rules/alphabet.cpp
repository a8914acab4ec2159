#include "games/wordle/rules/alphabet.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"
#include "games/wordle/rules/hangul.hpp"

namespace madang::wordle {

std::string letter_label(char letter) {
    return letter == 0 ? "" : ascii_upper(to_text({.letters = {letter}}));
}

void Cells::append(const Cells& more) {
    if (letters.size() < kMaxWordLength) doubled |= more.doubled << letters.size();
    letters += more.letters;
}

std::optional<Cells> to_cells(std::string_view text, Alphabet alphabet) {
    if (alphabet == Alphabet::Hangul) return split_hangul(text);
    Cells cells{.letters = ascii_lower(text)};
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    if (!std::ranges::all_of(cells.letters, is_letter)) return std::nullopt;
    return cells;
}

std::string to_text(const Cells& cells) {
    const bool latin = cells.letters.empty() || alphabet_of(cells.letters[0]) == Alphabet::Latin;
    return latin ? cells.letters : join_hangul(cells);
}

std::optional<WordShape> shape_of(std::string_view text) {
    for (const WordShape shape : {kFiveLetters, kSixJamo, kFiveJamo}) {
        const auto cells = to_cells(text, shape.alphabet);
        if (cells && cells->letters.size() == shape.length) return shape;
    }
    return std::nullopt;
}

}  // namespace madang::wordle
