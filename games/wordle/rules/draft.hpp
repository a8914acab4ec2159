// The row that is being typed, on QWERTY or, for Hangul, 두벌식.
#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "games/wordle/rules/alphabet.hpp"
#include "games/wordle/rules/word_book.hpp"

namespace madang::wordle {

// `key` is the key's Latin letter, in either case; any other types nothing. The keys of ㅐ and ㅔ
// type two cells, as do those that Shift changes.
Cells typed_by(char key, bool shift, Alphabet alphabet);

class Draft {
public:
    explicit Draft(WordShape shape) : shape_(shape) {}

    // Each of these is false, and changes nothing, when there is nothing to do or no room for it.
    // The key is as in typed_by().
    bool press(char key, bool shift);
    bool erase();
    void clear() { cells_ = {}; }

    // Replaces the row with a word, or with the start of one.
    tl::expected<void, WordError> fill(std::string_view text);

    [[nodiscard]] const std::string& letters() const { return cells_.letters; }
    [[nodiscard]] std::string text() const { return to_text(cells_); }
    // The same, but a word of `book` is spelt as the book spells it.
    [[nodiscard]] std::string spelling(const WordBook& book) const;

private:
    bool add(const Cells& more);

    WordShape shape_;
    Cells cells_;
};

}  // namespace madang::wordle
