// Each side's score, and its pieces counted and sorted by value.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/rules/material.hpp"

namespace madang::chess {

// Cuts its height off the top of `flow`.
void draw_material_table(Ui& ui, Rect& flow, const Board& board, SortOrder order);

}  // namespace madang::chess
