// The point of a line: the one thing that it achieves, with the shortest run of moves that shows
// it.
#pragma once

#include "games/chess/coach/motifs/haul.hpp"

namespace madang::chess {

struct Point {
    Sighting idea{};
    Position from{};
    std::vector<Move> proof{};
    Haul haul{};
    int mate_in = 0;  // In whole moves.
    // False if the loser may have had a move that does not lose the material so soon.
    bool forced = true;
    // The idea's motif, and any others at work.
    std::vector<Motif> motifs{};
    // Where taking back looks possible and is far worse: that move, and the one point that meets
    // it.
    Move recapture{};
    Position before_recapture{};
    std::vector<Point> snag{};
};

// For a line that an engine says mates in so many moves. It may stop short of the mate.
Point mating_point(const Sequence& line, int mate_in);
// If the line's side gains material on `baseline`: what it gains, and by what means. The proof may
// leave the line for a defence that shows the means better.
std::optional<Point> winning_point(const Sequence& line, const Board& baseline);
// A tactic that the line carries out with no clear gain, or escapes only by desperate means. It has
// no haul.
std::optional<Point> looming_point(const Sequence& line);
Point quiet_point(const Sequence& line, const Sighting& plan);
// If the line's side does nothing but check, until the position comes round again or it is
// stalemated. An engine that calls the line `level` need not show that much.
std::optional<Point> drawing_point(const Sequence& line, bool level);

// Of the best line, for a hint or a threat. Nothing if it shows no idea.
std::optional<Point> point_of(const Sequence& line, int mate_in);

// The capture or mate in one that `move` allows, if another move would have allowed none so bad.
// It looks no deeper than a beginner should, and takes a millisecond or so.
std::optional<Point> what_hangs(const Position& position, Move move);

}  // namespace madang::chess
