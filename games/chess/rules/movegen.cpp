#include "games/chess/rules/movegen.hpp"

#include "games/chess/rules/generator.hpp"

namespace madang::chess {
namespace {

class MoveCollector {
public:
    explicit MoveCollector(MoveList& moves) : moves_(moves) {}

    void piece_moves(Square from, Bitboard targets) {
        for (const Square to : Squares(targets)) moves_.push_back(Move(from, to));
    }

    void pawn_moves(Bitboard targets, int step) {
        for (const Square to : Squares(targets)) moves_.push_back(Move(to - step, to));
    }

    void promotions(Bitboard targets, int step) {
        for (const Square to : Squares(targets)) {
            for (const PieceType type : kPromotionTypes) {
                moves_.push_back(Move::promoting(to - step, to, type));
            }
        }
    }

    void special_move(Move move) { moves_.push_back(move); }

private:
    MoveList& moves_;
};

Bitboard pawn_targets(const Position& position, Square from) {
    const Color us = position.turn();
    const Bitboard empty = ~position.board().occupied();
    const Bitboard step = forward(us, bit(from)) & empty;
    const Bitboard double_step = forward(us, step & rank_mask(relative_rank(us, 2))) & empty;
    return step | double_step | (pawn_attacks(us, from) & ~empty);
}

bool keeps_king_safe(const Position& position, Square from, Square to) {
    const Board& board = position.board();
    const Square king = board.king(position.turn());
    if (from == king) {
        const Bitboard attackers = board.attackers(to, board.occupied() ^ bit(king));
        return (attackers & board.pieces(opposite(position.turn()))) == 0;
    }
    if (const Bitboard checkers = position.checkers(); checkers != 0) {
        const Bitboard evasions = checkers | between(king, lowest(checkers));
        if (more_than_one(checkers) || !contains(evasions, to)) return false;
    }
    return !contains(position.pinned(), from) || contains(line_through(king, from), to);
}

}  // namespace

MoveList legal_moves(const Position& position, MoveSet set) {
    MoveList moves;
    MoveCollector collector(moves);
    switch (set) {
    case MoveSet::All: generate<MoveSet::All>(position, collector); break;
    case MoveSet::Noisy: generate<MoveSet::Noisy>(position, collector); break;
    case MoveSet::Quiet: generate<MoveSet::Quiet>(position, collector); break;
    }
    return moves;
}

bool has_legal_move(const Position& position) {
    MoveCounter counter;
    generate<MoveSet::All>(position, counter);
    return counter.total() != 0;
}

bool is_legal(const Position& position, Move move) {
    const Square from = move.from();
    const Square to = move.to();
    const Bitboard ours = position.board().pieces(position.turn());
    if (!contains(ours, from)) return false;
    if (move.kind() == MoveKind::Castling || move.kind() == MoveKind::EnPassant) {
        return legal_moves(position).contains(move);
    }
    const Piece piece = position.at(from);
    const bool is_pawn = type_of(piece) == PieceType::Pawn;
    const bool promotes = is_pawn && contains(kRank1 | kRank8, to);
    if (promotes ? move.kind() != MoveKind::Promotion : move != Move(from, to)) return false;
    const Bitboard targets =
        is_pawn ? pawn_targets(position, from) : attacks(piece, from, position.board().occupied());
    return contains(targets & ~ours, to) && keeps_king_safe(position, from, to);
}

}  // namespace madang::chess
