// The rules by example, and what is special to the mode in hand.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/baseball/rules/game.hpp"

namespace madang::baseball {

void draw_rules(Ui& ui, Rect& flow, Mode mode);

}  // namespace madang::baseball
