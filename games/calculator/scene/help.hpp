#pragma once

#include "engine/ui/ui.hpp"

namespace madang::calculator {

void draw_rules(Ui& ui, Rect& flow);

}  // namespace madang::calculator
