// The legal move generator. It finds moves a set at a time and hands the sets to a sink, so that
// listing moves and merely counting them share one set of rules. Most code wants movegen.hpp.
#pragma once

#include "games/chess/rules/movegen.hpp"

namespace madang::chess {

template <typename Sink>
concept MoveSink = requires(Sink sink, Square from, Bitboard targets, int step, Move move) {
    sink.piece_moves(from, targets);
    sink.pawn_moves(targets, step);
    sink.promotions(targets, step);
    sink.special_move(move);
};

// The squares, other than their own two, that castling king and rook need to be empty.
inline Bitboard castling_path(Move castling) {
    const Square king_to = castling.destination();
    const Square rook_to = castling.rook_destination();
    const Bitboard path = between(castling.from(), king_to) | bit(king_to) |
                          between(castling.to(), rook_to) | bit(rook_to);
    return path & ~(bit(castling.from()) | bit(castling.to()));
}

template <Color Us, MoveSet Set, MoveSink Sink>
class Generator {
public:
    Generator(const Position& position, Sink& sink)
        : position_(position),
          board_(position.board()),
          sink_(sink),
          king_(board_.king(Us)),
          occupied_(board_.occupied()) {}

    void run() {
        const Bitboard checkers = position_.checkers();
        if (!more_than_one(checkers)) {
            const Bitboard evasions =
                checkers == 0 ? kAllSquares : checkers | between(king_, lowest(checkers));
            pawn_moves(evasions);
            if (kNoisy) en_passant();
            piece_moves(evasions & wanted());
        }
        king_moves();
    }

private:
    static constexpr Color kThem = opposite(Us);
    static constexpr int kUp = pawn_step(Us);
    static constexpr bool kNoisy = Set != MoveSet::Quiet;
    static constexpr bool kQuiet = Set != MoveSet::Noisy;

    [[nodiscard]] Bitboard wanted() const {
        return (kNoisy ? board_.pieces(kThem) : 0) | (kQuiet ? ~occupied_ : 0);
    }

    // A pinned pawn may move only along the line that it shares with its king.
    [[nodiscard]] Bitboard pawns_free_along(Bitboard line) const {
        return board_.pieces(Us, PieceType::Pawn) & (~position_.pinned() | line);
    }

    void pawn_moves(Bitboard evasions) {
        constexpr Bitboard kLastRank = back_rank(kThem);
        constexpr Bitboard kThirdRank = rank_mask(relative_rank(Us, 2));
        const Bitboard steps =
            forward(Us, pawns_free_along(file_mask(file_of(king_)))) & ~occupied_;
        if (kQuiet) {
            sink_.pawn_moves(steps & evasions & ~kLastRank, kUp);
            sink_.pawn_moves(forward(Us, steps & kThirdRank) & ~occupied_ & evasions, 2 * kUp);
        }
        if (!kNoisy) return;
        const Bitboard prey = board_.pieces(kThem) & evasions;
        const Bitboard west_line = Us == Color::White ? antidiagonal(king_) : diagonal(king_);
        const Bitboard east_line = Us == Color::White ? diagonal(king_) : antidiagonal(king_);
        const Bitboard westward = forward(Us, west(pawns_free_along(west_line))) & prey;
        const Bitboard eastward = forward(Us, east(pawns_free_along(east_line))) & prey;
        sink_.pawn_moves(westward & ~kLastRank, kUp - 1);
        sink_.pawn_moves(eastward & ~kLastRank, kUp + 1);
        if (((steps | westward | eastward) & kLastRank) == 0) return;
        sink_.promotions(steps & evasions & kLastRank, kUp);
        sink_.promotions(westward & kLastRank, kUp - 1);
        sink_.promotions(eastward & kLastRank, kUp + 1);
    }

    void en_passant() {
        const Square target = position_.en_passant();
        if (target == Square::None) return;
        for (const Square from : Squares(position_.en_passant_capturers(target))) {
            sink_.special_move(Move(from, target, MoveKind::EnPassant));
        }
    }

    void piece_moves(Bitboard allowed) {
        const Bitboard free = board_.pieces(Us) & ~position_.pinned();
        for (const Square from : Squares(free & board_.pieces(PieceType::Knight))) {
            sink_.piece_moves(from, knight_attacks(from) & allowed);
        }
        for (const Square from : Squares(free & board_.diagonal_sliders())) {
            sink_.piece_moves(from, bishop_attacks(from, occupied_) & allowed);
        }
        for (const Square from : Squares(free & board_.straight_sliders())) {
            sink_.piece_moves(from, rook_attacks(from, occupied_) & allowed);
        }
        const Bitboard sliders = board_.diagonal_sliders() | board_.straight_sliders();
        for (const Square from : Squares(position_.pinned() & sliders)) {
            const Bitboard reach = attacks(board_.at(from), from, occupied_);
            sink_.piece_moves(from, reach & allowed & line_through(king_, from));
        }
    }

    // Those of `squares` that the king could stand on. Sliders see through the king itself.
    [[nodiscard]] Bitboard safe_among(Bitboard squares) const {
        const Bitboard enemies = board_.pieces(kThem);
        const Bitboard blockers = occupied_ ^ bit(king_);
        const Bitboard diagonal_foes = enemies & board_.diagonal_sliders();
        const Bitboard straight_foes = enemies & board_.straight_sliders();
        squares &= ~pawn_attacks(kThem, board_.pieces(kThem, PieceType::Pawn)) &
                   ~king_attacks(board_.king(kThem));
        for (const Square square : Squares(squares)) {
            Bitboard attackers = knight_attacks(square) & board_.pieces(kThem, PieceType::Knight);
            if ((bishop_rays(square) & diagonal_foes) != 0) {
                attackers |= bishop_attacks(square, blockers) & diagonal_foes;
            }
            if ((rook_rays(square) & straight_foes) != 0) {
                attackers |= rook_attacks(square, blockers) & straight_foes;
            }
            if (attackers != 0) squares ^= bit(square);
        }
        return squares;
    }

    void king_moves() {
        const Bitboard steps = king_attacks(king_) & wanted();
        const Bitboard unsafe = steps == 0 ? 0 : steps ^ safe_among(steps);
        sink_.piece_moves(king_, steps ^ unsafe);
        if (!kQuiet || position_.in_check()) return;
        // In Chess960 a rook may be pinned along the rank, and so all that shields its king.
        const Bitboard rooks = position_.castling_rooks() & back_rank(Us) & ~position_.pinned();
        for (const Square rook : Squares(rooks)) {
            if ((between(king_, rook) & occupied_) != 0) continue;
            const Move move(king_, rook, MoveKind::Castling);
            const Bitboard walk = between(king_, move.destination()) | bit(move.destination());
            if (((castling_path(move) & occupied_) | (walk & unsafe)) != 0) continue;
            const Bitboard untested = walk & ~steps;
            if (safe_among(untested) == untested) sink_.special_move(move);
        }
    }

    const Position& position_;
    const Board& board_;
    Sink& sink_;
    Square king_;
    Bitboard occupied_;
};

template <MoveSet Set, MoveSink Sink>
void generate(const Position& position, Sink& sink) {
    if (position.turn() == Color::White) {
        Generator<Color::White, Set, Sink>(position, sink).run();
    } else {
        Generator<Color::Black, Set, Sink>(position, sink).run();
    }
}

class MoveCounter {
public:
    void piece_moves(Square /*from*/, Bitboard targets) { total_ += count(targets); }
    void pawn_moves(Bitboard targets, int /*step*/) { total_ += count(targets); }
    void promotions(Bitboard targets, int /*step*/) { total_ += 4 * count(targets); }
    void special_move(Move /*move*/) { ++total_; }

    [[nodiscard]] int total() const { return total_; }

private:
    int total_ = 0;
};

}  // namespace madang::chess
