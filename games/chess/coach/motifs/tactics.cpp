#include "games/chess/coach/motifs/tactics.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

using Found = std::optional<Sighting>;

bool is_officer(Man man) {
    return man && man.type() != PieceType::Pawn;
}

// The side's next move, or the one after it, that takes a piece still standing on one of `squares`.
std::optional<std::size_t> capture_among(const Sequence& line, std::size_t ply, Bitboard squares) {
    for (const std::size_t later : {ply + 2, ply + 4}) {
        if (later >= line.size()) break;
        squares &= ~bit(line.move(later - 1).from());
        if (line.captures(later) && contains(squares, line.move(later).to())) return later;
    }
    return std::nullopt;
}

Found hanging_piece(const Sequence& line, std::size_t ply) {
    const Man victim = line.taken(ply);
    if (ply > 0 || !victim || is_guarded(line.before(0), victim.square)) return std::nullopt;
    const int lead = material_lead(line.after(0), line.side());
    // Only the position is known, in which a recapture looks like this.
    const bool takes_back =
        line.start().halfmove_clock() == 0 && lead <= 0 && line.size() > 1 && !line.checks(0);
    const bool kept = line.size() < 3 || material_lead(line.after(2), line.side()) >= lead;
    return Sighting{Motif::HangingPiece,
                    0,
                    line.mover(0),
                    victim,
                    {},
                    0,
                    is_officer(victim) && kept && !takes_back};
}

Found double_check(const Sequence& line, std::size_t ply) {
    const Bitboard checkers = line.position(ply + 1).checkers();
    if (!more_than_one(checkers)) return std::nullopt;
    const Board& board = line.after(ply);
    return Sighting{Motif::DoubleCheck,
                    ply,
                    Man::at(board, lowest(checkers)),
                    Man::at(board, board.king(line.foe())),
                    Man::at(board, highest(checkers)),
                    capture_among(line, ply, kAllSquares)};
}

Found discovered_attack(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    const bool castles = move.kind() == MoveKind::Castling;
    const Board& board = line.after(ply);
    const Bitboard checkers = line.position(ply + 1).checkers();
    if (checkers != 0 && !contains(checkers, move.destination())) {
        return Sighting{Motif::DiscoveredAttack,
                        ply,
                        Man::at(board, lowest(checkers)),
                        Man::at(board, board.king(line.foe())),
                        {},
                        line.captures(ply) ? ply : capture_among(line, ply, kAllSquares),
                        true,
                        castles ? Nuance::Castles : Nuance::None};
    }
    if (castles || !line.captures(ply + 2) || line.answers(ply + 2)) return std::nullopt;
    const Move capture = line.move(ply + 2);
    if (capture.from() == move.to() || capture.to() == move.to() ||
        !contains(between(capture.from(), capture.to()), move.from())) {
        return std::nullopt;
    }
    return Sighting{Motif::DiscoveredAttack, ply, Man::at(board, capture.from()),
                    line.taken(ply + 2),     {},  ply + 2};
}

Found forking(const Sequence& line, std::size_t ply) {
    const Board& board = line.after(ply);
    const Man forker = line.mover(ply);
    const Bitboard prey = prey_of(board, forker.square);
    if (!more_than_one(prey) || ply + 2 >= line.size()) return std::nullopt;
    const bool safe = forker.type() == PieceType::King || !is_in_danger(board, forker.square);
    const Square first = most_valuable(board, prey);
    Square second = most_valuable(board, prey ^ bit(first));
    const bool textbook = safe && forker.type() != PieceType::King &&
                          more_than_one(prey & ~board.pieces(PieceType::Pawn));
    std::optional<std::size_t> payoff;
    if (line.answers(ply + 1)) {
        const bool prey_is_lost =
            contains(prey, line.move(ply + 1).from()) && line.answers(ply + 2);
        if (prey_is_lost && safe) payoff = ply + 2;
    } else {
        payoff = capture_among(line, ply, prey);
        if (payoff && line.move(*payoff).to() != first) second = line.move(*payoff).to();
    }
    return Sighting{Motif::Fork, ply,     forker, Man::at(board, first), Man::at(board, second),
                    payoff,      textbook};
}

Found skewer(const Sequence& line, std::size_t ply) {
    if (!line.captures(ply + 2) || line.answers(ply + 2)) return std::nullopt;
    const Board& board = line.after(ply);
    const Move capture = line.move(ply + 2);
    const Man front = Man::at(board, line.move(ply + 1).from());
    const Man behind = line.taken(ply + 2);
    if (!contains(between(capture.from(), capture.to()), front.square) ||
        worth(front.type()) <= worth(behind.type()) ||
        !is_in_danger(line.before(ply + 2), behind.square)) {
        return std::nullopt;
    }
    // A coach calls it that only when this move makes it.
    const bool made_now = capture.from() == line.move(ply).to() || front.type() == PieceType::King;
    return Sighting{Motif::Skewer, ply,    Man::at(board, capture.from()),
                    front,         behind, made_now ? std::optional(ply + 2) : std::nullopt};
}

Found trapped_piece(const Sequence& line, std::size_t ply) {
    if (ply + 2 >= line.size() || line.position(ply).in_check()) return std::nullopt;
    // It may stay where it is, or sell itself.
    const Square square =
        line.answers(ply + 2) ? line.move(ply + 1).from() : line.move(ply + 2).to();
    const Man victim = Man::at(line.after(ply), square);
    const auto is_caught = [&](Man man) {
        return is_officer(man) && man.type() != PieceType::King &&
               is_trapped(line.position(ply + 1), man.square);
    };
    if (line.captures(ply + 2) && is_caught(victim))
        return Sighting{Motif::TrappedPiece, ply, line.mover(ply), victim, {}, ply + 2};
    // It will keep while other threats are met.
    for (const std::size_t later : {ply + 4, ply + 6}) {
        const Man taken = line.taken(later);
        if (taken && line.after(ply).at(taken.square) == taken.piece && is_caught(taken))
            return Sighting{Motif::TrappedPiece, ply, line.mover(ply), taken, {}, later, false};
    }
    return std::nullopt;
}

Found pin_of(const Sequence& line, std::size_t ply, Square square) {
    const Board& board = line.after(ply);
    const std::optional<Pin> pin = pin_on(board, square);
    if (!pin) return std::nullopt;
    const Square arrival = line.mover(ply).square;
    const Bitboard off_line = reach_of(board, square) & ~line_through(pin->pinner, square);
    bool cannot_take = false;
    for (const Square ours : Squares(off_line & board.pieces(line.side()))) {
        cannot_take |= worth_at(board, ours) > worth_at(board, square) || !is_guarded(board, ours);
    }
    const bool mobile = type_of(board.at(square)) == PieceType::Pawn
                            ? file_of(square) != file_of(pin->pinner)
                            : (off_line & ~board.pieces(line.foe())) != 0;
    const bool cannot_flee = worth_at(board, square) > worth_at(board, pin->pinner) ||
                             (mobile && contains(prey_of(board, pin->pinner), square));
    Sighting seen{Motif::Pin, ply, Man::at(board, pin->pinner), Man::at(board, square),
                  Man::at(board, pin->behind)};
    seen.textbook = seen.other.type() == PieceType::King && (cannot_take || cannot_flee);
    const bool traded_off = line.answers(ply + 1) && line.move(ply + 1).from() != square;
    if (line.captures(ply) && contains(off_line, arrival) && !line.answers(ply + 1)) {
        seen.payoff = ply;
    } else if (mobile && !traded_off && contains(reach_of(board, arrival), square)) {
        seen.payoff = capture_among(line, ply, bit(square) | bit(pin->behind));
        const bool sells_itself = line.answers(ply + 2) && line.move(ply + 1).from() == square;
        if (!seen.payoff && sells_itself && cannot_flee) seen.payoff = ply + 2;
    }
    return seen.textbook || seen.payoff ? Found(seen) : std::nullopt;
}

Found pinning(const Sequence& line, std::size_t ply) {
    Found best;
    for (const Square square : Squares(line.after(ply).pieces(line.foe()))) {
        Found found = pin_of(line, ply, square);
        if (!found) continue;
        const bool textbook = found->textbook || (best && best->textbook);
        if (!best || !best->payoff) best = found;
        best->textbook = textbook;
    }
    return best;
}

// The piece that the side takes on its next move, if `guard` was guarding it before this one.
Man ward_of(const Sequence& line, std::size_t ply, Square guard) {
    const Man ward = line.taken(ply + 2);
    const Board& board = line.before(ply);
    const bool guarded = ward && !line.answers(ply + 2) && board.at(ward.square) == ward.piece &&
                         contains(board.attackers(ward.square, line.foe()), guard);
    return guarded && !is_guarded(line.before(ply + 2), ward.square) ? ward : Man{};
}

Found capturing_defender(const Sequence& line, std::size_t ply) {
    const Man guard = line.taken(ply);
    const Man ward = guard ? ward_of(line, ply, guard.square) : Man{};
    if (!ward) return std::nullopt;
    return Sighting{Motif::CapturingDefender, ply, line.mover(ply), ward, guard, ply + 2};
}

// A guard is made to take, to block or to run, and what it looked after falls.
Found deflection(const Sequence& line, std::size_t ply) {
    if (ply + 2 >= line.size() || line.answers(ply + 2)) return std::nullopt;
    const Man guard = Man::at(line.after(ply), line.move(ply + 1).from());
    const bool driven = line.answers(ply + 1) ||
                        contains(prey_of(line.after(ply), line.mover(ply).square), guard.square);
    if (const Man ward = driven ? ward_of(line, ply, guard.square) : Man{})
        return Sighting{Motif::Deflection, ply, line.mover(ply), ward, guard, ply + 2};
    const Square post = line.move(ply + 2).to();
    // A rook stops a pawn from behind as well.
    const bool behind = line.promotes(ply + 2) && file_of(guard.square) == file_of(post) &&
                        guard.type() == PieceType::Rook;
    const bool left = contains(reach_of(line.after(ply), guard.square),
                               behind ? line.move(ply + 2).from() : post) &&
                      post != line.move(ply).to() &&
                      !contains(reach_of(line.after(ply + 1), line.mover(ply + 1).square), post);
    if (!left || !(driven || line.checks(ply)) ||
        !(line.captures(ply + 2) || line.promotes(ply + 2)))
        return std::nullopt;
    // With nothing to take there, it is the square of promotion.
    const Man ward = line.captures(ply + 2) ? line.taken(ply + 2) : Man{Piece::None, post};
    return Sighting{Motif::Deflection, ply, line.mover(ply), ward, guard, ply + 2, false};
}

Found promotion(const Sequence& line, std::size_t ply) {
    if (!line.promotes(ply)) return std::nullopt;
    return Sighting{Motif::Promotion, ply, line.mover(ply), {}, {}, ply};
}

}  // namespace

std::vector<Sighting> find_tactics(const Sequence& line) {
    std::vector<Sighting> found;
    for (const auto finder : {hanging_piece, double_check, discovered_attack, forking, skewer,
                              trapped_piece, pinning, capturing_defender, deflection, promotion}) {
        for (std::size_t ply = 0; ply < line.size(); ply += 2) {
            if (const Found seen = finder(line, ply)) found.push_back(*seen);
        }
    }
    return found;
}

bool is_trapped(const Position& position, Square square) {
    const Board& board = position.board();
    if (position.in_check() || contains(position.pinned(), square)) return false;
    const auto escapes = [&](Move move) {
        return move.from() == square &&
               (worth(position.captured_by(move)) >= worth_at(board, square) ||
                !is_in_danger(position.after(move).board(), move.to()));
    };
    return is_in_danger(board, square) && std::ranges::none_of(legal_moves(position), escapes);
}

}  // namespace madang::chess
