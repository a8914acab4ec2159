#include "games/chess/coach/motifs/point.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "games/chess/coach/motifs/defences.hpp"
#include "games/chess/coach/motifs/mates.hpp"
#include "games/chess/coach/motifs/plans.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/motifs/tactics.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// A pawn is no reason to stop a player.
constexpr int kLeastHung = 2;
constexpr int kPliesToFindAWayOut = 3;

int gain_at(const Sequence& line, std::size_t ply) {
    return worth(line.taken(ply).type()) + (line.promotes(ply) ? worth(PieceType::Queen) : 0);
}

// Net of the piece that the side gives for it.
int profit_at(const Sequence& line, std::size_t ply) {
    // It may be taken back only after a check.
    const bool later = line.checks(ply + 1) && line.taken(ply + 3) == line.mover(ply);
    const int paid = line.answers(ply + 1) ? gain_at(line, ply + 1)
                     : later               ? gain_at(line, ply + 3)
                     : line.answers(ply)   ? gain_at(line, ply - 1)
                                           : 0;
    return gain_at(line, ply) - paid;
}

// What the run of captures that begins here comes to.
int balance_from(const Sequence& line, std::size_t ply) {
    return gain_at(line, ply) - (line.answers(ply + 1) ? balance_from(line, ply + 1) : 0);
}

// What the line wins and the capture that does most for that, with nothing yet said of the means.
std::optional<Point> bare_point(const Sequence& line, const Board& baseline) {
    Haul haul = haul_of(line, baseline, line.side());
    if (haul.points <= 0) return std::nullopt;
    std::size_t exchange = 1;
    while (line.answers(exchange)) ++exchange;
    Haul first = tally(line.first(exchange), baseline, line.side());
    // A capture that only takes back decides nothing.
    const auto profit = [&](std::size_t ply) {
        if (ply == 0 && exchange > 2 && first.points > 0) return first.points;
        // A long exchange is won by the capture that opens it.
        if (ply > 0 && !line.answers(ply) && line.answers(ply + 1) && line.answers(ply + 2) &&
            balance_from(line, ply) == worth(line.taken(ply).type()))
            return balance_from(line, ply);
        const Man taken = line.taken(ply);
        const bool takes_back = taken && line.before(0).at(taken.square) == taken.piece &&
                                contains(baseline.pieces(line.side()), taken.square);
        return profit_at(line, ply) - (takes_back ? worth_at(baseline, taken.square) : 0);
    };
    std::optional<std::size_t> decisive;
    for (std::size_t ply = 0; ply < haul.plies; ply += 2) {
        // Of captures that each look even, it is the last that goes unanswered.
        if (gain_at(line, ply) > 0 &&
            (!decisive || profit(ply) > profit(*decisive) || profit(*decisive) <= 0))
            decisive = ply;
    }
    if (!decisive) return std::nullopt;
    // What comes after the first exchange is another story.
    if (decisive == 0 && 2 * first.points >= haul.points && first.points <= haul.points + 1)
        haul = std::move(first);
    const std::size_t plies = haul.plies;
    return Point{.idea = {Motif::Material, *decisive, line.mover(*decisive), line.taken(*decisive)},
                 .from = line.start(),
                 .proof = line.first(plies).moves(),
                 .haul = std::move(haul)};
}

// Whether two captures belong to one run of captures on a square.
bool in_one_exchange(const Sequence& line, std::size_t first, std::size_t last) {
    while (first < last && line.answers(first + 1)) ++first;
    return first == last;
}

// Before `end`, the side does nothing but check and take.
bool is_forcing(const Sequence& line, std::size_t end) {
    for (std::size_t ply = 0; ply < end; ply += 2) {
        if (!line.checks(ply) && !line.captures(ply)) return false;
    }
    return true;
}

// The defender answers a threat with a blow of its own, or by giving something up.
bool is_desperate(const Sequence& line, std::size_t ply) {
    if (line.answers(ply)) return !line.captures(ply - 1);
    return line.captures(ply) || line.checks(ply) || line.captures(ply + 1);
}

// The side's moves before `end` that neither take, check, flee nor threaten, and so force nothing.
int idle_moves(const Sequence& line, std::size_t end) {
    int idle = 0;
    for (std::size_t ply = 0; ply < end; ply += 2) {
        const Man mover = line.mover(ply);
        const bool runs = contains(passed_pawns(line.after(ply), line.side()), mover.square);
        if (line.captures(ply) || line.checks(ply) || runs ||
            is_in_danger(line.before(ply), line.move(ply).from()))
            continue;
        const std::vector<Move> threat = forcing_line(line.position(ply + 1).after(Move{}));
        if (threat.empty() || threat == forcing_line(line.position(ply))) ++idle;
    }
    return idle;
}

// Gathers the tactics by which a line wins, and makes the earliest its idea.
class Means {
public:
    Means(const Sequence& line, const Board& baseline, Point bare)
        : line_(line),
          baseline_(baseline),
          decisive_(bare.idea.ply),
          points_(bare.haul.points),
          bare_(bare),
          point_(std::move(bare)) {}

    Point find() {
        weigh(line_, bare_, true);
        for (std::size_t ply = 1; ply <= std::min(decisive_ + 1, kLatestDefence); ply += 2) {
            if (const auto other = taking_back(line_, ply)) try_recapture(*other, ply);
            if (ply > decisive_ || !is_desperate(line_, ply)) continue;
            const auto other = defending_calmly(line_, ply);
            const auto won = other ? bare_point(*other, baseline_) : std::nullopt;
            if (won && 2 * won->haul.points >= points_) weigh(*other, *won, is_alike(*won), ply);
        }
        // What a collection of puzzles would see besides, until the dust has settled.
        std::size_t last = decisive_;
        while (last < kLatestDefence && (line_.checks(last) || line_.captures(last)) &&
               (line_.checks(last + 2) || line_.captures(last + 2)))
            last += 2;
        for (const Sighting& seen : find_tactics(line_.first(last + 3))) {
            if (seen.textbook && seen.ply <= last && seen.motif != Motif::HangingPiece)
                note(seen.motif);
        }
        std::erase(point_.motifs, point_.idea.motif);
        point_.motifs.insert(point_.motifs.begin(), point_.idea.motif);
        return std::move(point_);
    }

private:
    // In pawns. A desperado gets about this much back.
    static constexpr int kConsolation = 2;

    [[nodiscard]] bool is_alike(const Point& won) const {
        return won.haul.points <= points_ + kConsolation;
    }

    void note(Motif motif) {
        if (std::ranges::count(point_.motifs, motif) == 0) point_.motifs.push_back(motif);
    }

    // The line `shown` parts from the engine's at `branch`. Tactics before that count, and the one
    // just after it if that line `may_prove` the point.
    void weigh(const Sequence& shown, const Point& won, bool may_prove, std::size_t branch = 0) {
        for (const Sighting& seen : find_tactics(shown.first(won.proof.size()))) {
            if (!seen.payoff || (branch > 0 && seen.ply > branch + (may_prove ? 1 : 0))) continue;
            const bool decides = in_one_exchange(shown, *seen.payoff, won.idea.ply);
            if (!decides && 2 * profit_at(shown, *seen.payoff) < won.haul.points) continue;
            if (seen.motif == Motif::HangingPiece && (won.idea.ply > 0 || branch > 0)) continue;
            note(seen.motif);
            const auto rank = std::pair(!decides, seen.ply);
            const bool trifling = !decides && gain_at(shown, *seen.payoff) < kLeastHung &&
                                  won.haul.points >= kLeastHung;
            if (trifling || (rank_ && *rank_ <= rank)) continue;
            rank_ = rank;
            point_.idea = seen;
            point_.snag.clear();
            // Only a trap makes a piece of what the engine holds to a pawn.
            const bool overstates = points_ == 1 && won.haul.points > 1 && seen.ply < branch &&
                                    seen.motif != Motif::TrappedPiece;
            const Point& proven = may_prove && !overstates ? won : bare_;
            point_.proof = proven.proof;
            point_.haul = proven.haul;
        }
    }

    void try_recapture(const Sequence& other, std::size_t ply) {
        const Sequence answer(other.position(ply + 1), std::span(other.moves()).subspan(ply + 1));
        const bool mates = find_mate(answer).has_value();
        const std::optional<Point> won = mates ? std::nullopt : bare_point(other, baseline_);
        if (!mates && (!won || won->idea.ply < ply || 2 * won->haul.points < points_)) return;
        if (won) weigh(other, *won, is_alike(*won), ply);
        if (!point_.snag.empty() || (won && won->proof == point_.proof)) return;
        std::optional<Point> snag =
            mates ? mating_point(answer, static_cast<int>(answer.size() + 1) / 2)
                  : winning_point(answer, answer.start().board());
        // That one more piece takes on the same square is plain counting.
        if (!snag || (!mates && answer.move(0).to() == other.move(ply).to())) return;
        if (snag->idea.motif > Motif::HangingPiece && snag->idea.motif != Motif::Material)
            note(snag->idea.motif);
        if (!mates && snag->haul.points < kLeastHung) return;
        if (ply != point_.idea.ply + 1 || other.move(ply - 1) != point_.proof[ply - 1]) return;
        point_.recapture = other.move(ply);
        point_.before_recapture = other.position(ply);
        point_.snag.push_back(*std::move(snag));
    }

    const Sequence& line_;
    const Board& baseline_;
    std::size_t decisive_;
    int points_;
    Point bare_;
    Point point_;
    std::optional<std::pair<bool, std::size_t>> rank_;
};

// As much may be there for the taking after the first moves, however the engine goes about it.
std::optional<Point> sooner(const Sequence& line, const Board& baseline, const Point& bare,
                            Motif means) {
    const int whole = material_lead(baseline, line.foe()) - bare.haul.points + 1;
    for (std::size_t ply = 2; ply < std::min(bare.idea.ply, kLatestDefence); ply += 2) {
        for (const Move capture : legal_moves(line.position(ply), MoveSet::Noisy)) {
            std::vector<Move> moves = line.first(ply).moves();
            moves.push_back(capture);
            const Sequence direct(line.start(), moves);
            const Haul haul = tally(direct, baseline, line.side());
            const bool same = direct.taken(ply) == bare.idea.target;
            if (capture == line.move(ply) || !direct.captures(ply) ||
                haul.points != bare.haul.points || !(same || means == Motif::Material))
                continue;
            const Sighting idea{Motif::Material, ply, direct.mover(ply), direct.taken(ply)};
            Point point = Means(direct, baseline, {idea, line.start(), moves, haul}).find();
            if (!point.snag.empty() || (same && !can_hold(direct.end(), whole, 2))) return point;
        }
    }
    return std::nullopt;
}

}  // namespace

Point mating_point(const Sequence& line, int mate_in) {
    const Board& board = line.start().board();
    const Sighting unseen{.motif = Motif::Mate, .target = Man::at(board, board.king(line.foe()))};
    Point point{.idea = find_mate(line).value_or(unseen),
                .from = line.start(),
                .proof = line.moves(),
                .mate_in = mate_in,
                .motifs = {Motif::Mate}};
    if (point.idea.motif != Motif::Mate) point.motifs.push_back(point.idea.motif);
    return point;
}

std::optional<Point> winning_point(const Sequence& line, const Board& baseline) {
    const std::optional<Point> bare = bare_point(line, baseline);
    if (!bare) return std::nullopt;
    Point point = Means(line, baseline, *bare).find();
    // Whether the proof has the engine's defences, which may be more willing than a person's.
    bool follows = point.proof == bare->proof;
    std::size_t decisive = bare->idea.ply;
    if (std::optional<Point> direct = sooner(line, baseline, *bare, point.idea.motif)) {
        for (const Motif motif : std::exchange(point, *std::move(direct)).motifs) {
            if (motif != Motif::Material && std::ranges::count(point.motifs, motif) == 0)
                point.motifs.push_back(motif);
        }
        follows = point.snag.empty() && point.idea.motif == Motif::Material;
        decisive = point.idea.ply;
    }
    // A threat of mate is what the loser sees first, and why the rest is forced.
    const std::vector<Sighting> plans = find_plans(line.first(2));
    if (point.idea.ply > 0 && !plans.empty() && plans.front().motif == Motif::MateThreat) {
        point.idea = plans.front();
        point.snag.clear();
        // What a careless defence would lose is not what the threat wins.
        if (point.haul.points > bare->haul.points)
            std::tie(point.proof, point.haul) = std::tie(bare->proof, bare->haul);
        std::erase(point.motifs, Motif::Material);
        point.motifs.insert(point.motifs.begin(), Motif::MateThreat);
    }
    // The loser had time to see it coming, and chose to let it come.
    const Sequence proof(point.from, point.proof);
    const int idle = idle_moves(proof, point.idea.ply);
    if (idle > point.haul.points / 2) return std::nullopt;
    point.forced = idle == 0;
    if (decisive == 0 || !follows) return point;
    const bool plain = point.idea.motif == Motif::Material;
    const int tolerable = material_lead(baseline, line.foe()) - ((point.haul.points - 1) / 2);
    const bool way_out = can_hold(proof.position(decisive - 1), tolerable, kPliesToFindAWayOut);
    const bool given_away = proof.answers(decisive) && !proof.captures(decisive - 1);
    if (plain && way_out && given_away && !is_forcing(proof, decisive)) return std::nullopt;
    // A long line with no tactic in it had too many turnings to check.
    point.forced = point.forced && !way_out && (decisive <= 2 || !plain);
    return point;
}

std::optional<Point> looming_point(const Sequence& line) {
    std::optional<Point> shown;
    for (const Sighting& seen : find_tactics(line.first(kLatestDefence + 4))) {
        if (!seen.payoff || seen.ply > 2 || seen.motif == Motif::HangingPiece ||
            seen.motif == Motif::Promotion || balance_from(line, *seen.payoff) <= 0 ||
            idle_moves(line, seen.ply) > (phase_of(line.start()) == Phase::Endgame ? 1 : 0))
            continue;
        if (!shown) shown = Point{.idea = seen, .from = line.start()};
        if (seen.ply < shown->idea.ply) shown->idea = seen;
        shown->proof = line.first(*shown->idea.payoff + 1).moves();
        if (std::ranges::count(shown->motifs, seen.motif) == 0) shown->motifs.push_back(seen.motif);
        std::iter_swap(shown->motifs.begin(), std::ranges::find(shown->motifs, shown->idea.motif));
    }
    if (shown) return shown;
    for (std::size_t ply = 1; ply < std::min(line.size(), kLatestDefence + 1); ply += 2) {
        for (const auto& other :
             {taking_back(line, ply),
              is_desperate(line, ply) ? defending_calmly(line, ply) : std::nullopt}) {
            std::optional<Point> won = other ? winning_point(*other, line.before(0)) : std::nullopt;
            if (!won || won->haul.points < kLeastHung ||
                won->idea.ply > (won->idea.motif == Motif::TrappedPiece
                                     ? ply + 1
                                     : std::min<std::size_t>(ply + 1, 2)) ||
                idle_moves(*other, won->idea.ply) > 0 || won->idea.motif <= Motif::HangingPiece ||
                won->idea.motif >= Motif::Promotion)
                continue;
            won->haul = {};
            won->snag.clear();
            return won;
        }
    }
    return std::nullopt;
}

Point quiet_point(const Sequence& line, const Sighting& plan) {
    std::size_t plies = plan.ply + 1;
    while (line.answers(plies)) ++plies;
    return {.idea = plan,
            .from = line.start(),
            .proof = line.first(plies).moves(),
            .motifs = {plan.motif}};
}

std::optional<Point> drawing_point(const Sequence& line, bool level) {
    constexpr std::size_t kEndlessChecks = 7;
    const auto point = [&](Motif motif, std::size_t plies) {
        const Man king = Man::at(line.after(0), line.after(0).king(line.foe()));
        return Point{.idea = {motif, 0, line.mover(0), king},
                     .from = line.start(),
                     .proof = line.first(plies).moves(),
                     .motifs = {motif}};
    };
    for (std::size_t ply = 0; line.checks(ply); ply += 2) {
        const Position& next = line.position(std::min(ply + 2, line.size()));
        if (!next.in_check() && !has_legal_move(next)) return point(Motif::Stalemate, ply + 2);
        if (level && ply + 1 >= kEndlessChecks) return point(Motif::PerpetualCheck, ply + 1);
        for (std::size_t earlier = 0; earlier + 4 <= ply + 2; ++earlier) {
            const std::size_t again = earlier % 2 == 0 ? ply + 2 : ply + 1;
            if (again <= line.size() && line.position(earlier).key() == line.position(again).key())
                return point(Motif::PerpetualCheck, again);
        }
    }
    return std::nullopt;
}

std::optional<Point> point_of(const Sequence& line, int mate_in) {
    if (line.size() == 0) return std::nullopt;
    if (mate_in > 0) return mating_point(line, mate_in);
    if (auto won = winning_point(line, line.start().board()); won && won->forced) return won;
    if (auto drawn = drawing_point(line, false)) return drawn;
    const std::vector<Sighting> plans = find_plans(line);
    return plans.empty() ? std::nullopt : std::optional(quiet_point(line, plans.front()));
}

std::optional<Point> what_hangs(const Position& position, Move move) {
    const Position next = position.after(move);
    const Board& board = position.board();
    if (const Move mate = mate_in_one(next); !mate.is_null()) {
        const auto is_safe = [&](Move other) {
            return mate_in_one(position.after(other)).is_null();
        };
        if (std::ranges::none_of(legal_moves(position), is_safe)) return std::nullopt;
        return mating_point(Sequence(next, std::array{mate}), 1);
    }
    // The best that the player could hold, short of any gain.
    int level = material_lead(board, position.turn());
    const int hopeless = level - worth(PieceType::Queen);
    while (level > hopeless && !can_hold(position, level, 1)) --level;
    for (const Move reply : legal_moves(next, MoveSet::Noisy)) {
        if (worth(next.captured_by(reply)) < kLeastHung ||
            can_hold(next.after(reply), level - kLeastHung + 1, 2)) {
            continue;
        }
        const Sequence line(next, std::array{reply});
        return Point{.idea = {Motif::Material, 0, line.mover(0), line.taken(0)},
                     .from = next,
                     .proof = line.moves(),
                     .motifs = {Motif::HangingPiece}};
    }
    return std::nullopt;
}

}  // namespace madang::chess
