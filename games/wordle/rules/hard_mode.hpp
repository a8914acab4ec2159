// Hard mode: a guess must use what the previous row revealed. That row obeyed the one before it,
// so it alone carries everything revealed so far.
#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

struct GreenMoved {
    char letter;
    std::size_t place;  // from 0

    friend bool operator==(const GreenMoved&, const GreenMoved&) = default;
};

struct LetterMissing {
    char letter;
    std::size_t copies;  // how many the guess must hold

    friend bool operator==(const LetterMissing&, const LetterMissing&) = default;
};

using HardModeFault = std::variant<GreenMoved, LetterMissing>;

// The first thing that `guess` fails to reuse, greens before yellows; nothing if it is allowed.
std::optional<HardModeFault> find_hard_mode_fault(const Row& previous, Word guess);

}  // namespace madang::wordle
