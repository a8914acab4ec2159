#include "games/chess/rules/blockade.hpp"

#include "games/chess/rules/attacks.hpp"

namespace madang::chess {
namespace {

Bitboard diagonal_steps(Bitboard set) {
    return pawn_attacks(Color::White, set) | pawn_attacks(Color::Black, set);
}

Bitboard king_steps(Bitboard set) {
    return diagonal_steps(set) | west(set) | east(set) | forward(Color::White, set) |
           forward(Color::Black, set);
}

// Every square that can be reached from `start` over `open` ones.
Bitboard region(Bitboard start, Bitboard open, Bitboard (*steps)(Bitboard)) {
    for (Bitboard before = 0; before != start;) {
        before = start;
        start |= steps(start) & open;
    }
    return start;
}

}  // namespace

bool is_dead_blockade(const Position& position) {
    const Board& board = position.board();
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    if (pawns == 0 || position.en_passant() != Square::None ||
        (board.straight_sliders() | board.pieces(PieceType::Knight)) != 0) {
        return false;
    }

    ByColor<Bitboard> king{};
    ByColor<Bitboard> bishops{};
    for (const Color side : kColors) {
        const Bitboard ours = board.pieces(side, PieceType::Pawn);
        const Bitboard theirs = pawns & ~ours;
        const Bitboard guarded = pawn_attacks(opposite(side), theirs);
        king[side] = region(board.pieces(side, PieceType::King), ~ours & ~guarded, king_steps);
        bishops[side] = region(board.pieces(side, PieceType::Bishop), ~ours, diagonal_steps);
        const bool pawn_can_move =
            (forward(side, ours) & ~pawns) != 0 || (guarded & (ours | bishops[side])) != 0;
        if (pawn_can_move || ((king[side] | bishops[side]) & theirs) != 0) return false;
    }
    return (bishops[Color::White] & (king[Color::Black] | bishops[Color::Black])) == 0 &&
           (bishops[Color::Black] & king[Color::White]) == 0;
}

}  // namespace madang::chess
