// How hard a puzzle is. The solver moves first.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// What makes a solution hard to find, as numbers. tools/chess_difficulty fits their weights.
std::vector<double> difficulty_features(const Sequence& solution);
// On the scale of lichess's puzzle ratings.
int difficulty_of(const Sequence& solution);

}  // namespace madang::chess
