#pragma once

#include "engine/ui/ui.hpp"

namespace madang::mukjjippa {

// The rules by way of one short match, then the opponents, the modes and the keys.
void draw_rules(Ui& ui, Rect& flow);

}  // namespace madang::mukjjippa
