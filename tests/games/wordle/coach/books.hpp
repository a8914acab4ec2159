// Word books whose right answers can be worked out on paper.
#pragma once

#include <stop_token>
#include <string>

#include "games/wordle/coach/position.hpp"
#include "tests/games/wordle/words.hpp"

namespace madang::wordle::testing {

// Guessing these answers one by one takes up to seven tries; CLOMP and BLIMP test several at once.
inline WordBook trap_book() {
    return WordBook(words({"batch", "catch", "hatch", "latch", "match", "patch", "watch"}),
                    words({"blimp", "clomp", "fuzzy"}));
}

// In alphabetical order, if `letters` is.
inline std::vector<Word> every_word_of(std::string_view letters, WordShape shape = {}) {
    const Cells alphabet = to_cells(letters, shape.alphabet).value();
    std::vector<std::string> texts{""};
    for (std::size_t place = 0; place < shape.length; ++place) {
        std::vector<std::string> longer;
        for (const std::string& text : texts) {
            for (const char letter : alphabet.letters)
                longer.push_back(text + letter_label(letter));
        }
        texts = std::move(longer);
    }
    std::vector<Word> all;
    all.reserve(texts.size());
    for (const std::string& text : texts) all.push_back(word(text));
    return all;
}

inline Position position_after(std::string_view answer,
                               std::initializer_list<std::string_view> guesses, bool hard = false) {
    const Game game = played(answer, guesses, hard);
    return {{game.rows().begin(), game.rows().end()}, hard};
}

inline std::stop_token stopped_token() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

}  // namespace madang::wordle::testing
