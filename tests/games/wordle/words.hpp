// Shorthand for the Wordle tests.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "games/wordle/rules/game.hpp"

namespace madang::wordle::testing {

inline Word word(std::string_view text) {
    return Word::parse(text, shape_of(text).value()).value();
}

inline std::vector<Word> words(std::initializer_list<std::string_view> texts) {
    std::vector<Word> list;
    for (const std::string_view text : texts) list.push_back(word(text));
    return list;
}

inline Game played(std::string_view answer, std::initializer_list<std::string_view> guesses,
                   bool hard = false) {
    return Game::replay(word(answer), hard, words(guesses)).value();
}

}  // namespace madang::wordle::testing
