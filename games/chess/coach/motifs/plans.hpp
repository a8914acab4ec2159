// What changes on the board when no material does.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// What the line's own side achieves in its first few moves, the most telling first.
std::vector<Sighting> find_plans(const Sequence& line);

// What the line's first move gives up of its own accord: the king's shelter, castling, a good
// piece in a trade, or time for developing. `instead` is the move that was best.
std::vector<Sighting> find_concessions(const Sequence& line, Move instead);

}  // namespace madang::chess
