// Pieces on squares and nothing else. Any arrangement is allowed, so this also serves the
// position editor and the console's partial boards.
#pragma once

#include "games/chess/rules/attacks.hpp"

namespace madang::chess {

class Board {
public:
    Board() { squares_.values.fill(Piece::None); }

    [[nodiscard]] Piece at(Square square) const { return squares_[square]; }
    [[nodiscard]] Bitboard occupied() const { return pieces(Color::White) | pieces(Color::Black); }
    [[nodiscard]] Bitboard pieces(Color color) const { return by_color_[color]; }
    [[nodiscard]] Bitboard pieces(PieceType type) const { return by_type_[type]; }
    [[nodiscard]] Bitboard pieces(Color color, PieceType type) const {
        return pieces(color) & pieces(type);
    }
    [[nodiscard]] int count(Color color, PieceType type) const {
        return chess::count(pieces(color, type));
    }

    // Square::None when that side has no king.
    [[nodiscard]] Square king(Color color) const { return lowest(pieces(color, PieceType::King)); }

    [[nodiscard]] Bitboard diagonal_sliders() const {
        return pieces(PieceType::Bishop) | pieces(PieceType::Queen);
    }
    [[nodiscard]] Bitboard straight_sliders() const {
        return pieces(PieceType::Rook) | pieces(PieceType::Queen);
    }

    // The pieces of both colours that attack `target` if only `blockers` stand in the way.
    [[nodiscard]] Bitboard attackers(Square target, Bitboard blockers) const {
        return (pawn_attacks(Color::White, target) & pieces(Color::Black, PieceType::Pawn)) |
               (pawn_attacks(Color::Black, target) & pieces(Color::White, PieceType::Pawn)) |
               (knight_attacks(target) & pieces(PieceType::Knight)) |
               (king_attacks(target) & pieces(PieceType::King)) |
               (bishop_attacks(target, blockers) & diagonal_sliders()) |
               (rook_attacks(target, blockers) & straight_sliders());
    }
    [[nodiscard]] Bitboard attackers(Square target, Color by) const {
        return attackers(target, occupied()) & pieces(by);
    }

    // Replaces whatever stands there; Piece::None empties the square.
    void put(Square square, Piece piece) {
        if (at(square) != Piece::None) remove(square);
        if (piece != Piece::None) add(square, piece);
    }

    void add(Square empty_square, Piece piece) {
        assert(at(empty_square) == Piece::None);
        toggle(empty_square, piece);
        squares_[empty_square] = piece;
    }

    void remove(Square occupied_square) {
        toggle(occupied_square, at(occupied_square));
        squares_[occupied_square] = Piece::None;
    }

    bool operator==(const Board&) const = default;

private:
    void toggle(Square square, Piece piece) {
        by_type_[type_of(piece)] ^= bit(square);
        by_color_[color_of(piece)] ^= bit(square);
    }

    ByType<Bitboard> by_type_{};
    ByColor<Bitboard> by_color_{};
    BySquare<Piece> squares_{};
};

}  // namespace madang::chess
