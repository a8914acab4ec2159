#pragma once

#include <string>

#include "games/wordle/rules/feedback.hpp"
#include "tests/games/wordle/words.hpp"

namespace madang::wordle::testing {

inline std::string colours(std::string_view answer, std::string_view guess) {
    const Feedback feedback = Feedback::of(word(guess), word(answer));
    std::string text;
    for (std::size_t place = 0; place < kWordLength; ++place) {
        text += "-YG"[static_cast<std::size_t>(feedback[place])];
    }
    return text;
}

}  // namespace madang::wordle::testing
