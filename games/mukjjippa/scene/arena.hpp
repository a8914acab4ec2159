// The two hands face to face, with the chant between them, who attacks and the score.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/mukjjippa/scene/table.hpp"

namespace madang::mukjjippa {

void draw_arena(Ui& ui, Rect area, const Table& table);

}  // namespace madang::mukjjippa
