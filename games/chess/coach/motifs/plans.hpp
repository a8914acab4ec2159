// What changes on the board when no material does.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// What the line's own side achieves in its first few moves, the most telling first.
std::vector<Sighting> find_plans(const Sequence& line);

}  // namespace madang::chess
