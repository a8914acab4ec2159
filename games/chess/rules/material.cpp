#include "games/chess/rules/material.hpp"

#include <algorithm>

namespace madang::chess {
namespace {

ScoredPiece scored(const Board& board, Square square) {
    const PieceType type = type_of(board.at(square));
    const Bitboard alike = board.pieces(color_of(board.at(square)), type);
    const bool doubled =
        type == PieceType::Pawn && more_than_one(alike & file_mask(file_of(square)));
    return {type, square, doubled ? kDoubledPawnPoints : kPiecePoints[type]};
}

}  // namespace

double score(const Board& board, Color color) {
    double total = 0;
    for (const Square square : Squares(board.pieces(color))) total += scored(board, square).points;
    return total;
}

std::vector<ScoredPiece> pieces_by_value(const Board& board, Color color, SortOrder order) {
    std::vector<ScoredPiece> pieces;
    for (const Square square : Squares(board.pieces(color)))
        pieces.push_back(scored(board, square));
    std::ranges::sort(pieces, {}, [order](const ScoredPiece& piece) {
        return std::pair(order == SortOrder::Ascending ? piece.points : -piece.points,
                         piece.square);
    });
    return pieces;
}

bool has_mating_material(const Board& board, Color color) {
    const Bitboard kings = board.pieces(PieceType::King);
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    const Bitboard knights = board.pieces(PieceType::Knight);
    const Bitboard bishops = board.pieces(PieceType::Bishop);
    const Bitboard ours = board.pieces(color) & ~kings;
    if (ours == 0) return false;
    if ((ours & (pawns | board.straight_sliders())) != 0) return true;
    if ((ours & knights) != 0) {
        // A lone knight needs an enemy piece to hem the king in, and a queen would just take it.
        const Bitboard helpers =
            board.pieces(opposite(color)) & ~kings & ~board.pieces(PieceType::Queen);
        return more_than_one(ours) || helpers != 0;
    }
    // Bishops of one colour need a blocker on the other that cannot interpose, as a rook could.
    const bool both_colors = (bishops & kDarkSquares) != 0 && (bishops & ~kDarkSquares) != 0;
    return both_colors || (pawns | knights) != 0;
}

}  // namespace madang::chess
