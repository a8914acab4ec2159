#include "games/chess/coach/motifs/purposes.hpp"

#include "games/chess/coach/motifs/sight.hpp"

namespace madang::chess {
namespace {

using Remark = std::optional<Sighting>;

// In squares.
constexpr int kClearlyMoreScope = 2;
constexpr int kLastEarlyMove = 8;

Sighting remark(const Sequence& line, Motif motif, Nuance nuance, Man target = {}) {
    return {.motif = motif, .actor = line.mover(0), .target = target, .nuance = nuance};
}

// The squares that it can go to without a pawn taking it.
int scope_of(const Board& board, Square square) {
    const Color foe = opposite(color_of(board.at(square)));
    return count(reach_of(board, square) & ~board.pieces(opposite(foe)) &
                 ~pawn_attacks(foe, board.pieces(foe, PieceType::Pawn)));
}

int scope_gained(const Sequence& line) {
    const Man mover = line.mover(0);
    if (mover.type() == PieceType::Pawn || mover.type() == PieceType::King) return 0;
    return scope_of(line.after(0), mover.square) - scope_of(line.before(0), line.move(0).from());
}

// The men that the first move bears on and did not before, where the other side does too.
Bitboard newly_contested(const Sequence& line, Color owner) {
    const Board& board = line.after(0);
    const Square post = line.mover(0).square;
    Bitboard contested = 0;
    for (const Square square :
         Squares(reach_of(board, post) & ~reach_of(line.before(0), line.move(0).from()) &
                 board.pieces(owner) & ~board.pieces(PieceType::King))) {
        if ((board.attackers(square, opposite(owner)) & ~bit(post)) != 0) contested |= bit(square);
    }
    return contested;
}

Remark capturing(const Sequence& line) {
    if (!line.captures(0)) return std::nullopt;
    const int gain = worth(line.taken(0).type()) - worth(line.mover(0).type());
    // As much is taken elsewhere at once.
    if (!line.answers(1) && !line.answers(2) &&
        worth(line.taken(1).type()) >= worth(line.taken(0).type()))
        return std::nullopt;
    if (line.answers(1) && gain == 0)
        return remark(line, Motif::Trade, Nuance::None, line.taken(0));
    if (!line.answers(1) || line.answers(2) || gain > 0)
        return remark(line, Motif::Material, Nuance::Takes, line.taken(0));
    if (!line.checks(2)) return std::nullopt;
    return remark(line, Motif::KingAttack, Nuance::Sacrifices, line.taken(0));
}

Remark fleeing(const Sequence& line) {
    if (line.start().in_check()) return remark(line, Motif::Defence, Nuance::Evades);
    const bool flees = line.mover(0).type() != PieceType::Pawn &&
                       is_in_danger(line.before(0), line.move(0).from()) &&
                       !is_in_danger(line.after(0), line.mover(0).square);
    return flees ? Remark(remark(line, Motif::Defence, Nuance::Flees)) : std::nullopt;
}

Remark rescuing(const Sequence& line) {
    const Board& board = line.before(0);
    Bitboard saved = 0;
    for (const Square square : Squares(board.pieces(line.side()) & ~bit(line.move(0).from()) &
                                       line.after(0).pieces(line.side()))) {
        if (is_in_danger(board, square) && !is_in_danger(line.after(0), square))
            saved |= bit(square);
    }
    if (saved == 0) return std::nullopt;
    return remark(line, Motif::Defence, Nuance::None, Man::at(board, most_valuable(board, saved)));
}

Remark pawn_break(const Sequence& line, std::size_t ply) {
    if (ply >= line.size() || line.captures(ply) || line.mover(ply).type() != PieceType::Pawn)
        return std::nullopt;
    const Board& board = line.after(ply);
    const Bitboard hit =
        reach_of(board, line.mover(ply).square) & board.pieces(line.foe(), PieceType::Pawn);
    if (hit == 0) return std::nullopt;
    return Sighting{Motif::PawnBreak, ply, line.mover(ply), Man::at(board, lowest(hit))};
}

Remark breaking(const Sequence& line) {
    return pawn_break(line, 0);
}

Remark preparing_a_break(const Sequence& line) {
    return line.captures(1) ? std::nullopt : pawn_break(line, 2);
}

// A knight takes two moves to get anywhere.
Remark rerouting(const Sequence& line) {
    const Man knight = line.mover(0);
    for (std::size_t ply = 2; ply < std::min<std::size_t>(line.size(), 7); ply += 2) {
        if (knight.type() != PieceType::Knight || line.move(ply).from() != knight.square) continue;
        const Square goal = line.move(ply).to();
        if (line.captures(ply) || goal == line.move(0).from() || file_of(goal) % 7 == 0 ||
            relative_rank(line.side(), rank_of(goal)) < 2)
            break;
        return remark(line, Motif::Activity, Nuance::Heads, {Piece::None, goal});
    }
    return std::nullopt;
}

Remark pressing(const Sequence& line) {
    const Board& board = line.after(0);
    if (const Bitboard theirs = newly_contested(line, line.foe())) {
        return remark(line, Motif::Activity, Nuance::Presses,
                      Man::at(board, most_valuable(board, theirs)));
    }
    const Bitboard ours = newly_contested(line, line.side());
    if (ours == 0) return std::nullopt;
    return remark(line, Motif::Defence, Nuance::None, Man::at(board, most_valuable(board, ours)));
}

Remark improving(const Sequence& line) {
    const Man mover = line.mover(0);
    if (scope_gained(line) >= kClearlyMoreScope) return remark(line, Motif::Activity, Nuance::None);
    if (mover.type() != PieceType::Pawn) return std::nullopt;
    const Board& board = line.after(0);
    for (const Square square : Squares(board.pieces(line.side(), PieceType::Bishop))) {
        if (scope_of(board, square) >= scope_of(line.before(0), square) + kClearlyMoreScope)
            return remark(line, Motif::Activity, Nuance::Frees, Man::at(board, square));
    }
    if (relative_rank(line.side(), rank_of(mover.square)) >= 3)
        return remark(line, Motif::Activity, Nuance::Space);
    return std::nullopt;
}

// A pawn has gone past a square, and a minor piece comes to stand there.
Remark hole(const Sequence& line) {
    if (line.mover(0).type() != PieceType::Pawn) return std::nullopt;
    const Bitboard lost =
        pawn_cover(line.before(0), line.side()) & ~pawn_cover(line.after(0), line.side());
    for (std::size_t ply = 1; ply < std::min<std::size_t>(line.size(), 8); ply += 2) {
        const Man guest = line.mover(ply);
        if (worth(guest.type()) == worth(PieceType::Knight) && contains(lost, guest.square) &&
            relative_rank(line.side(), rank_of(guest.square)) <= 4 && !line.captures(ply))
            return remark(line, Motif::Outpost, Nuance::None, guest);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sighting> find_purpose(const Sequence& line) {
    if (line.size() == 0 || line.move(0).is_null()) return std::nullopt;
    for (const auto finder : {capturing, fleeing, rescuing, breaking, rerouting, pressing,
                              preparing_a_break, improving}) {
        if (const Remark seen = finder(line)) return seen;
    }
    return std::nullopt;
}

std::optional<Sighting> find_drawback(const Sequence& line, Move instead) {
    const Position& start = line.start();
    const Board& board = start.board();
    const Move move = line.move(0);
    if (move.is_null() || instead.is_null()) return std::nullopt;
    const Man mover = line.mover(0);
    const Man taken = line.taken(0);
    if (taken && instead.to() == move.to() && instead.from() != move.from())
        return remark(line, Motif::Trade, Nuance::WrongPiece, taken);
    if (start.in_check()) return std::nullopt;
    if (taken.type() == PieceType::Pawn && !start.is_capture(instead)) {
        if (mover.type() == PieceType::Pawn && line.answers(1))
            return remark(line, Motif::Trade, Nuance::Releases, taken);
        const bool takes_back =
            start.halfmove_clock() == 0 && material_lead(board, line.side()) < 0;
        if (mover.type() != PieceType::Pawn && !line.answers(1) && !takes_back)
            return remark(line, Motif::Tempo, Nuance::Takes, taken);
    }
    if (taken || line.answers(1)) return std::nullopt;
    if (line.checks(0) && !line.checks(2) && !line.captures(2) && !start.after(instead).in_check())
        return remark(line, Motif::Tempo, Nuance::None);
    if (const Remark seen = hole(line)) return seen;
    if (instead.from() == move.from() && mover.type() == PieceType::Queen) return std::nullopt;
    const int at_home = count((board.pieces(PieceType::Knight) | board.pieces(PieceType::Bishop)) &
                              back_rank(line.side()));
    if (mover.type() == PieceType::Queen && start.move_number() <= kLastEarlyMove &&
        contains(back_rank(line.side()), move.from()) && at_home >= 3 &&
        phase_of(start) == Phase::Opening && relative_rank(line.side(), rank_of(mover.square)) >= 2)
        return remark(line, Motif::Development, Nuance::EarlyQueen);
    const bool sidelined =
        file_of(mover.square) % 7 == 0 || contains(back_rank(line.side()), mover.square);
    if (sidelined && worth(mover.type()) == worth(PieceType::Knight) && !line.checks(0) &&
        scope_gained(line) <= -kClearlyMoreScope && !is_in_danger(board, move.from()))
        return remark(line, Motif::Activity, Nuance::None);
    return std::nullopt;
}

}  // namespace madang::chess
