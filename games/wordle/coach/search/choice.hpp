// What is known of a node: its best guess and cost, or only a floor under that cost.
#pragma once

#include <optional>

#include "games/wordle/coach/search/cost.hpp"
#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

struct Choice {
    Cost cost = 0;
    std::optional<Word> guess;  // without one, `cost` is a lower bound
};

}  // namespace madang::wordle
