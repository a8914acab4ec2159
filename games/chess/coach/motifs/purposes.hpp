// The everyday things that a single move does, for when its line shows no tactic and no plan.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// What the line's first move is for.
std::optional<Sighting> find_purpose(const Sequence& line);

// What is wrong with the line's first move in itself. `instead` is the move that was best.
std::optional<Sighting> find_drawback(const Sequence& line, Move instead);

}  // namespace madang::chess
