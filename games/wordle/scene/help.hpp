#pragma once

#include "engine/ui/ui.hpp"
#include "games/wordle/rules/alphabet.hpp"

namespace madang::wordle {

// The rules, by example.
void draw_rules(Ui& ui, Rect& flow, WordShape shape);

}  // namespace madang::wordle
