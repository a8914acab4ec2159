#pragma once

#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

// `mine` and `theirs` both began as `base`. Gives `mine` the moves and comments that `theirs` has
// gained since. Nothing is taken from `mine`, and two comments on one move are both kept.
void merge_additions(GameTree& mine, const GameTree& base, const GameTree& theirs);

}  // namespace madang::chess
