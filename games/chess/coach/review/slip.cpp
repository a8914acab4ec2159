#include "games/chess/coach/review/slip.hpp"

#include "games/chess/coach/motifs/defences.hpp"
#include "games/chess/coach/motifs/sight.hpp"

namespace madang::chess {
namespace {

// With those that stand behind them on the same line, but none that is pinned to its king.
int count_bearing_on(const Board& board, Square square, Color side) {
    const Bitboard king = board.pieces(side, PieceType::King);
    Bitboard bearing = board.attackers(square, side) & king;
    Bitboard seen = king;
    while (const Bitboard front = board.attackers(square, board.occupied() ^ (bearing & ~king)) &
                                  board.pieces(side) & ~seen) {
        seen |= front;
        for (const Square each : Squares(front)) {
            const std::optional<Pin> pin = pin_on(board, each);
            if (!pin || bit(pin->behind) != king ||
                contains(line_through(pin->pinner, each), square))
                bearing |= bit(each);
        }
    }
    return count(bearing);
}

bool has_safe_square(const Board& board, Man man) {
    const Bitboard squares = reach_of(board, man.square) & ~board.pieces(color_of(man.piece));
    for (const Square square : Squares(squares)) {
        Board moved = board;
        moved.remove(man.square);
        moved.put(square, man.piece);
        if (!is_in_danger(moved, square)) return true;
    }
    return false;
}

// The piece that is taken at once may simply have too few friends.
Slip short_of_guards(const Board& board, Man victim, Man taker, Slip::Kind otherwise) {
    const Color side = color_of(victim.piece);
    const int attackers = count_bearing_on(board, victim.square, opposite(side));
    const int defenders = count_bearing_on(board, victim.square, side);
    const bool outnumbered =
        defenders > 0 && attackers > defenders && worth(taker.type()) >= worth(victim.type());
    if (!outnumbered && otherwise == Slip::Kind::None) return {};
    return {outnumbered ? Slip::Kind::Outnumbered : otherwise,
            victim,
            {},
            Square::None,
            attackers,
            defenders};
}

}  // namespace

Slip find_slip(const Position& position, Move move, const Point& reply) {
    using enum Slip::Kind;
    if (move.is_null() || reply.proof.empty()) return {};
    const Sighting& idea = reply.idea;
    const Board& before = position.board();
    const Board& after = reply.from.board();
    const Man was = Man::at(before, move.from());
    const Man moved = Man::at(after, move.destination());
    const Move first = reply.proof.front();
    const Man taker = Man::at(after, first.from());
    const bool plain = idea.motif == Motif::HangingPiece || idea.motif == Motif::Material;
    const bool at_once = plain && idea.ply == 0 && idea.target;

    if (at_once && idea.target == moved) {
        const Man taken = Man::at(before, move.to());
        const Slip slip =
            short_of_guards(after, moved, taker, reply.snag.empty() && !taken ? Hangs : None);
        return slip.kind == None && taken && reply.snag.empty() ? Slip{Guarded, moved, taken}
                                                                : slip;
    }
    if (at_once && before.at(idea.target.square) == idea.target.piece && reply.snag.empty() &&
        is_in_danger(before, idea.target.square)) {
        return {LeavesAttacked, idea.target};
    }
    if (contains(between(first.from(), first.to()), move.from())) return {OpensLine, was, taker};
    if (idea.motif == Motif::Pin || idea.motif == Motif::Skewer) {
        if (idea.target == moved) return {LinesUp, moved, idea.other};
        if (idea.other == moved) return {LinesUp, moved, idea.target};
    }
    if (idea.motif == Motif::TrappedPiece) {
        if (const Slip slip = blocked_retreat(position, move); slip.other == idea.target)
            return slip;
    }
    if (!position.in_check() && (reply.mate_in > 0 || reply.haul.points > 1)) {
        const std::vector<Move> threat = forcing_line(position.after(Move{}));
        if (!threat.empty() && threat.front() == first && first.to() != move.to())
            return {IgnoresThreat};
    }
    // The square that the reply goes to, or failing that the piece that it goes on to win.
    for (const Square square : {first.to(), plain ? idea.target.square : Square::None}) {
        if (square == Square::None || square == moved.square || square == was.square) continue;
        Bitboard guards = after.attackers(square, position.turn());
        if (contains(guards, moved.square)) guards |= bit(was.square);
        const Bitboard gone = before.attackers(square, position.turn()) & ~guards;
        // On an empty square, one guard fewer matters only if the visitor is now safe there, and
        // is up to something at once.
        const bool lets_in = guards == 0 && idea.ply == 0 &&
                             (contains(gone, was.square) || reply.haul.points + reply.mate_in > 0);
        if (gone != 0 && (reply.from.at(square) != Piece::None || lets_in))
            return {Unguards, Man::at(before, lowest(gone)), {}, square};
    }
    return at_once && after.at(idea.target.square) == idea.target.piece
               ? short_of_guards(after, idea.target, taker, None)
               : Slip{};
}

Slip blocked_retreat(const Position& position, Move move) {
    const Board& before = position.board();
    const Board after = position.after(move).board();
    const Bitboard others = before.pieces(PieceType::Pawn) | before.pieces(PieceType::King) |
                            back_rank(position.turn()) | bit(move.from());
    for (const Square square : Squares(before.pieces(position.turn()) & ~others)) {
        const Man man = Man::at(before, square);
        if (has_safe_square(before, man) && !has_safe_square(after, man) &&
            contains(reach_of(before, square), move.destination()))
            return {Slip::Kind::BlocksRetreat, Man::at(after, move.destination()), man};
    }
    return {};
}

}  // namespace madang::chess
