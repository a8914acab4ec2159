// Turns what a screen has drawn into what a screen reader reads.
#pragma once

#include "engine/ui/control_set.hpp"

namespace madang {

// Adds the controls and the canvas's passages in the order in which they were drawn, the title
// first. The text on a control is part of that control.
void fill_outline(platform::Outline& outline, const ControlSet& controls, const Canvas& canvas);

}  // namespace madang
