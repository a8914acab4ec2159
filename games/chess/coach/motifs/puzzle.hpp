// What kind of puzzle a solution makes. The solver moves first.
#pragma once

#include <string>

#include "games/chess/coach/motifs/point.hpp"

namespace madang::chess {

// Those that a book would name, with the mate if there is one.
std::vector<Motif> textbook_motifs(const Sequence& solution);
// By lichess's names, and "defence", in alphabetical order.
std::vector<std::string> puzzle_themes(const Sequence& solution);
// The mate, or the material that is won once the last captures have been answered.
std::optional<Point> solution_point(const Sequence& solution);
// If it is one move that wins nothing and keeps the game level: what the other side threatened.
std::optional<Point> threat_met_by(const Sequence& solution);

}  // namespace madang::chess
