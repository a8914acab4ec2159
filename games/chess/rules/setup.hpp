// Everything a FEN says, unchecked: what an editor edits. Position::from makes it playable.
#pragma once

#include <cstdint>
#include <optional>

#include "games/chess/rules/board.hpp"

namespace madang::chess {

struct Setup {
    Board board;
    Color turn = Color::White;
    Bitboard castling_rooks = 0;  // The squares of the rooks that may still castle.
    Square en_passant = Square::None;
    int halfmove_clock = 0;
    int move_number = 1;
    Variant variant = Variant::Standard;

    bool operator==(const Setup&) const = default;
};

// Why a set-up cannot be played; `color` is the side at fault.
struct SetupError {
    enum class Kind : std::uint8_t {
        NoKing,
        SeveralKings,
        PawnOnBackRank,
        TooManyPawns,
        TooManyPieces,
        WaitingSideInCheck,
    };

    Kind kind;
    Color color;

    bool operator==(const SetupError&) const = default;
};

inline constexpr int kChess960Count = 960;
inline constexpr int kStandardChess960Number = 518;

Setup standard_setup();

// The start position with that number, 0 to 959, in Scharnagl's numbering.
Setup chess960_setup(int number);

std::optional<SetupError> find_fault(const Setup& setup);

// The rook that a right to castle on that side would belong to, whether or not the right is held:
// the corner rook beside a king on the e-file, or in Chess960 the outermost one. Else Square::None.
Square castling_candidate(const Setup& setup, Color color, CastlingSide side);

// The set-up's castling rights without those that its kings and rooks rule out.
Bitboard possible_castling_rooks(const Setup& setup);

// The squares of the king's rank on one side of it.
constexpr Bitboard wing(Square king, CastlingSide side) {
    const Bitboard below = bit(king) - 1;
    return rank_mask(rank_of(king)) & (side == CastlingSide::Queen ? below : ~below ^ bit(king));
}

}  // namespace madang::chess
