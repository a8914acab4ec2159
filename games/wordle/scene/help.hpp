#pragma once

#include "engine/ui/ui.hpp"

namespace madang::wordle {

// The rules, by example.
void draw_rules(Ui& ui, Rect& flow);

}  // namespace madang::wordle
