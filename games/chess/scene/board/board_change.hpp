// Animation comes from comparing two boards, so castling, en passant, undo and a jump through the
// move list need no code of their own.
#pragma once

#include <vector>

#include "games/chess/rules/board.hpp"

namespace madang::chess {

struct Slide {
    Square from;
    Square to;

    bool operator==(const Slide&) const = default;
};

struct BoardChange {
    std::vector<Slide> slides;
    Bitboard vanished = 0;  // Squares of the old board.
    Bitboard appeared = 0;  // Squares of the new board.
};

BoardChange compare_boards(const Board& before, const Board& after);

}  // namespace madang::chess
