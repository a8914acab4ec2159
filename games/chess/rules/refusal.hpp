// Turns "this square to that square" into a legal move, or says which rule forbids it.
#pragma once

#include <tl/expected.hpp>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

struct Refusal {
    enum class Kind : std::uint8_t {
        OffBoard,
        NoPiece,
        SameSquare,
        OpponentsPiece,
        OwnPieceOnTarget,
        WrongShape,
        PawnDoubleStep,  // Two steps, but not from its first rank.
        PawnDiagonal,    // Diagonally, but with nothing to capture.
        Blocked,
        KingInCheck,
        NoCastlingRight,
        CastlingOutOfCheck,
        CastlingThroughCheck,
        NeedsPromotion,  // Legal once the player has chosen a piece.
        CannotPromote,
    };

    Kind kind;
    Square from = Square::None;
    Square to = Square::None;
    PieceType piece = PieceType::None;  // What stands on `from`.

    bool operator==(const Refusal&) const = default;
};

// Square::None stands for a square off the board. A king castles by moving onto its own rook, or
// by moving two or more squares to where castling puts it.
tl::expected<Move, Refusal> find_move(const Position& position, Square from, Square to,
                                      PieceType promotion = PieceType::None);

tl::expected<Move, Refusal> find_castling(const Position& position, CastlingSide side);

// Every square that find_move accepts as a target for the piece on `from`.
Bitboard legal_targets(const Position& position, Square from);

}  // namespace madang::chess
