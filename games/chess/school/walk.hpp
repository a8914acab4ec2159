// The board of the first lessons, which need no kings: White moves again and again to collect stars
// and take Black's pieces, and Black only ever takes what White leaves in its reach.
#pragma once

#include <vector>

#include "games/chess/rules/refusal.hpp"

namespace madang::chess {

struct Walk {
    Board board;
    Bitboard stars = 0;

    [[nodiscard]] bool is_done() const { return (stars | board.pieces(Color::Black)) == 0; }
    [[nodiscard]] Bitboard targets(Square from) const;
    // A pawn becomes a queen.
    [[nodiscard]] tl::expected<Move, Refusal> find_move(Square from, Square to) const;
    // Also for Black's capture.
    [[nodiscard]] Walk after(Move move) const;
    // Black's capture, or `Move{}` if White is safe.
    [[nodiscard]] Move punishment() const;
    // The fewest safe moves that finish it. Nothing if none do.
    [[nodiscard]] std::optional<std::vector<Move>> shortest_way() const;
};

}  // namespace madang::chess
