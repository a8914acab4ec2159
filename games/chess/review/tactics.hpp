// What a line of moves shows on the board, whatever an engine thinks of it.
#pragma once

#include <span>
#include <vector>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// The material that changes hands, seen from the side that starts the line. Equal trades cancel.
struct Haul {
    int points = 0;  // In pawns; negative for a loss.
    std::vector<PieceType> won;
    std::vector<PieceType> lost;
    std::size_t plies = 0;  // How much of the line it takes.
    bool promotion = false;
};

// Only what is settled counts: the line must come to rest, and not give the material back.
Haul haul_of(const Position& start, std::span<const Move> line);

// Whether the first move attacks two pieces at once, and its piece takes one with the third.
bool is_fork(const Position& start, std::span<const Move> line);

}  // namespace madang::chess
