// Material that changes hands: what a line wins, and whether it could have been kept.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

// Equal trades cancel.
struct Haul {
    int points = 0;  // In pawns.
    std::vector<PieceType> won;
    std::vector<PieceType> lost;
    std::size_t plies = 0;  // How much of the line it takes.
    bool promotion = false;

    // A rook for a bishop or a knight.
    [[nodiscard]] bool is_the_exchange() const {
        return points == 2 && won == std::vector{PieceType::Rook} && lost.size() == 1;
    }
};

// What `side` has gained on `baseline` by the end of the line, settled or not.
Haul tally(const Sequence& line, const Board& baseline, Color side);

// What `side` gains on `baseline`, as early as the gain is clear; no points if there is none. Only
// what is settled counts: the line must come to rest, and not give the material back.
Haul haul_of(const Sequence& line, const Board& baseline, Color side);

// The material lead of `side` where the line last rests, of the part that can be trusted.
int settled_lead(const Sequence& line, Color side);

// Whether the side to move can hold a material lead of `lead`, and escape mate, through `plies`
// of any moves and all the captures after them.
bool can_hold(const Position& position, int lead, int plies);

}  // namespace madang::chess
