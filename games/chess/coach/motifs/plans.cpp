#include "games/chess/coach/motifs/plans.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/defences.hpp"
#include "games/chess/coach/motifs/mates.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/motifs/tactics.hpp"
#include "games/chess/coach/motifs/traits.hpp"

namespace madang::chess {
namespace {

using Plan = std::optional<Sighting>;

// In plies.
constexpr std::size_t kPlanHorizon = 5;

Plan mate_threat(const Sequence& line, std::size_t ply) {
    const bool flees = line.mover(ply).type() == PieceType::King && line.position(ply).in_check();
    if (line.checks(ply) || flees || !stays(line, ply)) return std::nullopt;
    const Position passed = line.position(ply + 1).after(Move{});
    Sequence threat(passed, std::array{mate_in_one(passed)});
    if (threat.move(0).is_null() && ply == 0) threat = {passed, forcing_line(passed)};
    if (!find_mate(threat)) return std::nullopt;
    return Sighting{Motif::MateThreat, ply, line.mover(ply), king_of(passed.board(), line.foe()),
                    threat.mover(threat.size() - 1)};
}

// Whatever else the piece that steps aside does, it does for free.
Plan discovered_check(const Sequence& line, std::size_t ply) {
    const Bitboard hidden = line.position(ply + 1).checkers() & ~bit(line.move(ply).to());
    if (hidden == 0 || line.move(ply).kind() == MoveKind::Castling) return std::nullopt;
    const Board& board = line.after(ply);
    return Sighting{Motif::DiscoveredAttack, ply, Man::at(board, lowest(hidden)),
                    king_of(board, line.foe())};
}

Plan passed_pawn(const Sequence& line, std::size_t ply) {
    const Board& board = settled_after(line, ply);
    const Bitboard had = passed_pawns(line.before(ply), line.side());
    const Bitboard has = passed_pawns(board, line.side());
    const Man mover = line.mover(ply);
    const bool endgame = phase_of(line.position(ply)) == Phase::Endgame;
    if (ply + 3 < line.size() &&
        count(passed_pawns(line.after(ply + 3), line.side())) < count(has)) {
        return std::nullopt;
    }
    if (contains(had, line.move(ply).from()) && contains(has, mover.square) &&
        advance_of(mover) >= (endgame ? 3 : 5)) {
        return Sighting{Motif::PassedPawn, ply, mover};
    }
    if (count(has) <= count(had) || (line.captures(ply) && stays(line, ply))) return std::nullopt;
    const Man pawn = Man::at(board, lowest(has & ~had));
    if (!endgame && advance_of(pawn) < 4) return std::nullopt;
    return Sighting{Motif::PassedPawn, ply, mover, pawn};
}

Plan broken_shelter(const Sequence& line, std::size_t ply) {
    const Board& before = line.before(ply);
    const Board& board = settled_after(line, ply);
    const Man king = king_of(line.after(ply), line.foe());
    const bool on_a_wing = file_of(king.square) < 3 || file_of(king.square) > 4;
    const bool at_the_king = line.captures(ply) && distance(line.move(ply).to(), king.square) <= 2;
    if (!at_the_king || !on_a_wing || !can_attack_a_king(board, line.side()) ||
        (shelter_of(before, line.foe()) & ~board.pieces(line.foe(), PieceType::Pawn)) == 0 ||
        count(shelter_of(board, line.foe())) >= count(shelter_of(before, line.foe()))) {
        return std::nullopt;
    }
    return Sighting{Motif::KingShelter, ply, line.mover(ply), king};
}

Plan king_attack(const Sequence& line, std::size_t ply) {
    const Board& board = line.after(ply);
    const Man king = king_of(board, line.foe());
    const Man mover = line.mover(ply);
    if (!stays(line, ply)) return std::nullopt;
    if (line.checks(ply)) {
        const bool hunted = line.checks(ply + 2) && stays(line, ply + 2);
        return hunted ? Plan({Motif::KingAttack, ply, mover, king}) : std::nullopt;
    }
    if (!can_attack_a_king(board, line.side())) return std::nullopt;
    const Bitboard zone = king_attacks(king.square);
    Bitboard raiders = 0;
    for (const Square square : Squares(zone)) raiders |= board.attackers(square, line.side());
    const bool joins = contains(raiders, mover.square) && mover.type() != PieceType::King &&
                       count(reach_of(board, mover.square) & zone) >
                           count(reach_of(line.before(ply), line.move(ply).from()) & zone);
    const Man partner = Man::at(board, most_valuable(board, raiders & ~bit(mover.square)));
    const bool with_queen = mover.type() == PieceType::Queen || partner.type() == PieceType::Queen;
    if (!joins || !partner || (!with_queen && count(raiders) < 3)) return std::nullopt;
    return Sighting{Motif::KingAttack, ply, mover, king, partner};
}

Plan castling(const Sequence& line, std::size_t ply) {
    if (ply == 0 && line.move(0).kind() == MoveKind::Castling) {
        return Sighting{Motif::Castling, 0, line.mover(0)};
    }
    const bool forced = line.checks(ply) || line.answers(ply + 1);
    if (!forced || ply + 1 >= line.size() || !loses_castling(line, ply + 1)) return std::nullopt;
    return Sighting{Motif::Castling, ply, line.mover(ply), king_of(line.after(ply), line.foe())};
}

Plan quiet_pin(const Sequence& line, std::size_t ply) {
    const Board& board = line.after(ply);
    const Man mover = line.mover(ply);
    const Bitboard officers = board.pieces(line.foe()) & ~board.pieces(PieceType::Pawn);
    for (const Square square : Squares(reach_of(board, mover.square) & officers)) {
        const std::optional<Pin> pin = pin_on(board, square);
        if (!pin || pin->pinner != mover.square || !stays(line, ply)) continue;
        if (pin_on(line.before(ply), square)) continue;
        return Sighting{Motif::Pin, ply, mover, Man::at(board, square),
                        Man::at(board, pin->behind)};
    }
    return std::nullopt;
}

Plan trap(const Sequence& line, std::size_t ply) {
    const Board& board = line.after(ply);
    const Man mover = line.mover(ply);
    const Bitboard others = board.pieces(PieceType::Pawn) | board.pieces(PieceType::King);
    for (const Square square : Squares(prey_of(board, mover.square) & ~others)) {
        if (stays(line, ply) && worth_at(board, square) > worth(mover.type()) &&
            !is_in_danger(board, mover.square) && is_trapped(line.position(ply + 1), square))
            return Sighting{Motif::TrappedPiece, ply, mover, Man::at(board, square)};
    }
    return std::nullopt;
}

Plan doubled_pawns(const Sequence& line, std::size_t ply) {
    if (!line.captures(ply) || !line.answers(ply + 1) || line.answers(ply + 2)) return std::nullopt;
    const Man pawn = line.mover(ply + 1);
    const auto on_file = [&](const Board& board) {
        return count(board.pieces(line.foe(), PieceType::Pawn) & file_mask(file_of(pawn.square)));
    };
    const int doubled = on_file(line.after(ply + 1));
    if (pawn.type() != PieceType::Pawn || doubled < 2 || doubled <= on_file(line.before(ply))) {
        return std::nullopt;
    }
    return Sighting{Motif::PawnStructure, ply, line.mover(ply), pawn};
}

Plan invasion(const Sequence& line, std::size_t ply) {
    const Man mover = line.mover(ply);
    const bool heavy = mover.type() == PieceType::Rook || mover.type() == PieceType::Queen;
    const bool enters = advance_of(mover) >= 6 && !line.promotes(ply) &&
                        relative_rank(line.side(), rank_of(line.move(ply).from())) < 6;
    if (!heavy || !enters || !stays(line, ply)) return std::nullopt;
    return Sighting{Motif::Invasion, ply, mover};
}

Plan outpost(const Sequence& line, std::size_t ply) {
    const Man mover = line.mover(ply);
    if (mover.type() != PieceType::Knight || advance_of(mover) < 4 ||
        file_of(mover.square) % 7 == 0 || !stays(line, ply)) {
        return std::nullopt;
    }
    if (contains(pawn_cover(line.after(ply), line.foe()), mover.square) ||
        !is_guarded(line.after(ply), mover.square))
        return std::nullopt;
    return Sighting{Motif::Outpost, ply, mover};
}

Plan tempo(const Sequence& line, std::size_t ply) {
    if (ply + 1 >= line.size() || line.captures(ply) || line.checks(ply) || !stays(line, ply))
        return std::nullopt;
    const Board& board = line.after(ply);
    const Man mover = line.mover(ply);
    const Bitboard prey = prey_of(board, mover.square) & ~board.pieces(PieceType::King) &
                          ~reach_of(line.before(ply), line.move(ply).from());
    const Bitboard officers = prey & ~board.pieces(PieceType::Pawn);
    if (officers == 0 && (prey == 0 || ply > 0)) return std::nullopt;
    const Square first = most_valuable(board, prey);
    Sighting seen{Motif::Tempo, ply, mover, Man::at(board, first),
                  Man::at(board, most_valuable(board, prey ^ bit(first)))};
    for (const std::size_t later : {ply + 2, ply + 4}) {
        if (!seen.other && line.taken(later) == seen.target && stays(line, later))
            seen.payoff = later;
    }
    return seen;
}

// A combination that the first move prepares. Its `payoff` is in that, and not in the line.
Plan hidden_threat(const Sequence& line, std::size_t ply) {
    if (ply > 0 || line.checks(0) || line.start().in_check() || !stays(line, 0))
        return std::nullopt;
    const Position passed = line.position(1).after(Move{});
    const Sequence threat(passed, forcing_line(passed));
    const std::vector<Move> already = forcing_line(line.start());
    if (threat.size() == 0 || (!already.empty() && already[0] == threat.move(0)) ||
        (threat.captures(0) && threat.move(0).from() == line.mover(0).square) ||
        material_lead(threat.end().board(), line.side()) <
            material_lead(passed.board(), line.side()) + 2)
        return std::nullopt;
    std::size_t richest = 0;
    for (std::size_t later = 2; later < threat.size(); later += 2) {
        if (worth(threat.taken(later).type()) > worth(threat.taken(richest).type()))
            richest = later;
    }
    const Man victim = threat.taken(richest);
    if (!victim || passed.at(victim.square) != victim.piece) return std::nullopt;
    return Sighting{Motif::Tempo, 0, line.mover(0), victim, {}, richest};
}

Plan active_king(const Sequence& line, std::size_t ply) {
    const Man king = line.mover(ply);
    if (ply > 0 && line.position(ply).in_check()) return std::nullopt;
    if (ply == 0 && king.type() == PieceType::King && phase_of(line.start()) == Phase::Endgame) {
        for (std::size_t later = 2; later < std::min<std::size_t>(line.size(), 9); later += 2) {
            const Man prey = line.taken(later);
            if (prey.type() == PieceType::Pawn && line.mover(later).type() == PieceType::King &&
                line.start().at(prey.square) == prey.piece &&
                distance(king.square, prey.square) <= distance(line.move(0).from(), prey.square))
                return Sighting{Motif::KingActivity, 0, king, prey};
        }
        const Square other = line.after(0).king(line.foe());
        if (has_only_pawns(line.after(0)) && distance(king.square, other) == 2 &&
            contains(rook_rays(other), king.square))
            return Sighting{
                .motif = Motif::KingActivity, .actor = king, .nuance = Nuance::Opposition};
    }
    if (king_progress(line, ply) <= 0) return std::nullopt;
    return Sighting{Motif::KingActivity, ply, line.mover(ply)};
}

Plan open_file(const Sequence& line, std::size_t ply) {
    const Man mover = line.mover(ply);
    const Bitboard file = file_mask(file_of(mover.square));
    if (ply > 0 || mover.type() != PieceType::Rook || contains(file, line.move(ply).from()) ||
        (file & line.after(ply).pieces(PieceType::Pawn)) != 0 || line.captures(ply) ||
        phase_of(line.start()) == Phase::Endgame)
        return std::nullopt;
    return Sighting{Motif::OpenFile, ply, mover};
}

Plan development(const Sequence& line, std::size_t ply) {
    if (ply > 0 || !develops(line.start(), line.move(0)) || (line.captures(0) && !stays(line, 0)))
        return std::nullopt;
    return Sighting{Motif::Development, 0, line.mover(0)};
}

// `target` is the pawn that it challenges, if any.
Plan centre(const Sequence& line, std::size_t ply) {
    const Man pawn = line.mover(ply);
    if (ply > 0 || pawn.type() != PieceType::Pawn || phase_of(line.start()) == Phase::Endgame) {
        return std::nullopt;
    }
    const Board& board = line.after(0);
    const Bitboard hit =
        reach_of(board, pawn.square) & kCentre & board.pieces(line.foe(), PieceType::Pawn);
    if (line.captures(0) || (hit == 0 && !contains(kCentre, pawn.square))) return std::nullopt;
    return Sighting{Motif::Centre, 0, pawn, Man::at(board, lowest(hit))};
}

}  // namespace

std::vector<Sighting> find_plans(const Sequence& line) {
    std::vector<Sighting> found;
    // What happens at once comes before anything later.
    for (std::size_t ply = 0; ply < std::min(line.size(), kPlanHorizon); ply += 2) {
        for (const auto finder :
             {mate_threat, trap, discovered_check, passed_pawn, broken_shelter, king_attack,
              castling, quiet_pin, hidden_threat, doubled_pawns, trade, invasion, outpost, tempo,
              active_king, open_file, development, centre}) {
            if (const Plan seen = finder(line, ply)) found.push_back(*seen);
        }
    }
    return found;
}

}  // namespace madang::chess
