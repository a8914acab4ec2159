// What a move gives up of its own accord.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// Of the line's first move: the king's shelter, castling, a good piece in a trade, or time for
// developing. `instead` is the move that was best.
std::vector<Sighting> find_concessions(const Sequence& line, Move instead);

}  // namespace madang::chess
