#include "games/chess/coach/motifs/sight.hpp"

#include <cstdlib>

namespace madang::chess {
namespace {

Bitboard ahead_of_pawns(const Board& board, Color side) {
    Bitboard ahead = 0;
    for (Bitboard front = board.pieces(side, PieceType::Pawn); front != 0; ahead |= front)
        front = forward(side, front);
    return ahead;
}

}  // namespace

int material_lead(const Board& board, Color side) {
    int lead = 0;
    for (const PieceType type : kPieceTypes) {
        lead += worth(type) * (board.count(side, type) - board.count(opposite(side), type));
    }
    return lead;
}

Bitboard reach_of(const Board& board, Square square) {
    return attacks(board.at(square), square, board.occupied());
}

bool is_guarded(const Board& board, Square square) {
    const Color owner = color_of(board.at(square));
    const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
    const Bitboard seen_through = board.attackers(square, opposite(owner)) & sliders;
    return (board.attackers(square, board.occupied() ^ seen_through) & board.pieces(owner)) != 0;
}

bool is_in_danger(const Board& board, Square square) {
    for (const Square enemy :
         Squares(board.attackers(square, opposite(color_of(board.at(square)))))) {
        if (worth_at(board, enemy) < worth_at(board, square)) return true;
        if (!is_guarded(board, square)) return true;
    }
    return false;
}

Bitboard prey_of(const Board& board, Square square) {
    const Color enemy = opposite(color_of(board.at(square)));
    Bitboard prey = 0;
    for (const Square target : Squares(reach_of(board, square) & board.pieces(enemy))) {
        const bool helpless =
            !is_guarded(board, target) && !contains(reach_of(board, target), square);
        if (helpless || worth_at(board, target) > worth_at(board, square)) prey |= bit(target);
    }
    return prey;
}

std::optional<Pin> pin_on(const Board& board, Square square) {
    const Color owner = color_of(board.at(square));
    std::optional<Pin> strongest;
    for (const Square pinner : Squares(board.attackers(square, opposite(owner)))) {
        const Bitboard beyond = attacks(board.at(pinner), pinner, board.occupied() ^ bit(square)) &
                                ~reach_of(board, pinner) & board.pieces(owner);
        if (beyond == 0) continue;
        const Square behind = lowest(beyond);
        const int value = worth_at(board, behind);
        if (strongest && value <= worth_at(board, strongest->behind)) continue;
        const bool loose = (board.attackers(behind, owner) & ~bit(square)) == 0 &&
                           value >= std::max(worth_at(board, square), 3) &&
                           !contains(attacks(board.at(behind), behind, 0), pinner);
        if (loose || value > std::max(worth_at(board, square), worth_at(board, pinner)))
            strongest = Pin{pinner, behind};
    }
    return strongest;
}

Square most_valuable(const Board& board, Bitboard pieces) {
    for (auto type = kPieceTypes.rbegin(); type != kPieceTypes.rend(); ++type) {
        if (const Bitboard found = pieces & board.pieces(*type)) return lowest(found);
    }
    return Square::None;
}

Bitboard passed_pawns(const Board& board, Color side) {
    const Color foe = opposite(side);
    return board.pieces(side, PieceType::Pawn) &
           ~(pawn_cover(board, foe) | ahead_of_pawns(board, foe));
}

Bitboard pawn_cover(const Board& board, Color side) {
    return west(ahead_of_pawns(board, side)) | east(ahead_of_pawns(board, side));
}

Bitboard shelter_of(const Board& board, Color side) {
    const Bitboard king = board.pieces(side, PieceType::King);
    const Bitboard front = forward(side, king | west(king) | east(king));
    return (front | forward(side, front)) & board.pieces(side, PieceType::Pawn);
}

Phase phase_of(const Position& position) {
    constexpr int kLastOpeningMove = 12;
    const Board& board = position.board();
    const int pieces =
        count(board.occupied() & ~board.pieces(PieceType::Pawn) & ~board.pieces(PieceType::King));
    if (pieces <= 6) return Phase::Endgame;
    return pieces > 10 && position.move_number() <= kLastOpeningMove ? Phase::Opening
                                                                     : Phase::Middlegame;
}

}  // namespace madang::chess
