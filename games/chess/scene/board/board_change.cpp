#include "games/chess/scene/board/board_change.hpp"

#include <limits>

namespace madang::chess {
namespace {

Square nearest(Bitboard candidates, Square target) {
    Square best = Square::None;
    int best_distance = std::numeric_limits<int>::max();
    for (const Square square : Squares(candidates)) {
        const int files = file_of(square) - file_of(target);
        const int ranks = rank_of(square) - rank_of(target);
        if (const int distance = (files * files) + (ranks * ranks); distance < best_distance) {
            best = square;
            best_distance = distance;
        }
    }
    return best;
}

Bitboard same_pieces(const Board& before, Piece piece, Square /*to*/) {
    return before.pieces(color_of(piece), type_of(piece));
}

// The pawn that became this piece or, going back, the piece that this pawn had become.
Bitboard promotion_partners(const Board& before, Piece piece, Square to) {
    const Color color = color_of(piece);
    const Bitboard last_rank = back_rank(opposite(color));
    if (type_of(piece) == PieceType::Pawn) {
        return king_attacks(to) & last_rank & before.pieces(color);
    }
    return contains(last_rank, to) ? king_attacks(to) & before.pieces(color, PieceType::Pawn) : 0;
}

}  // namespace

BoardChange compare_boards(const Board& before, const Board& after) {
    BoardChange change;
    for (const Square square : Squares(before.occupied() | after.occupied())) {
        if (before.at(square) == after.at(square)) continue;
        change.vanished |= bit(square) & before.occupied();
        change.appeared |= bit(square) & after.occupied();
    }
    for (const auto sources : {same_pieces, promotion_partners}) {
        for (const Square to : Squares(change.appeared)) {
            const Square from = nearest(change.vanished & sources(before, after.at(to), to), to);
            if (from == Square::None) continue;
            change.slides.push_back({from, to});
            change.vanished ^= bit(from);
            change.appeared ^= bit(to);
        }
    }
    return change;
}

}  // namespace madang::chess
