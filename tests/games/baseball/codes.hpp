// Short ways to write codes and games in tests.
#pragma once

#include <initializer_list>

#include "games/baseball/rules/pitch.hpp"

namespace madang::baseball {

inline Code code(std::string_view digits) {
    return parse_code(digits, {.digits = static_cast<int>(digits.size()), .zero = true}).value();
}

inline std::vector<Pitch> pitches_at(std::string_view secret,
                                     std::initializer_list<std::string_view> guesses) {
    std::vector<Pitch> pitches;
    for (const std::string_view guess : guesses) {
        pitches.push_back({.guess = code(guess), .call = call_for(code(secret), code(guess))});
    }
    return pitches;
}

}  // namespace madang::baseball
