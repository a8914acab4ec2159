#pragma once

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// Whether locked pawns keep the kings and any bishops from ever touching an enemy, so that no play
// leads to mate (FIDE 5.2.2). Dead positions with other pieces are not found.
bool is_dead_blockade(const Position& position);

}  // namespace madang::chess
