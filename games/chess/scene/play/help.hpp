#pragma once

#include "engine/ui/ui.hpp"

namespace madang::chess {

// The rules by example. The dots in the diagrams come from the rules themselves.
void draw_rules(Ui& ui, Rect& flow);

}  // namespace madang::chess
