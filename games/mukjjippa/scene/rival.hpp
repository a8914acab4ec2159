// The opponent's face, and what it has to say about the last throw.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/mukjjippa/scene/table.hpp"

namespace madang::mukjjippa {

// The face at the right end of `row`, and its words to the left.
void draw_rival(Ui& ui, Rect row, Level level, const Table& table);

}  // namespace madang::mukjjippa
