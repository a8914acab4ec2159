#include "games/chess/coach/review/quiet_reason.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/concessions.hpp"
#include "games/chess/coach/motifs/plans.hpp"
#include "games/chess/coach/motifs/purposes.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/review/comparison.hpp"
#include "games/chess/coach/review/slip.hpp"
#include "games/chess/engines/builtin/search/exchange.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// The lower, the more a plan explains. One that comes later in its line explains less.
constexpr int kTellingPlan = 3;
constexpr int kWeakestPlan = 7;
constexpr int kLessForComingAnyway = 2;
// With no reason to give, so many plies of the best answer are shown.
constexpr std::size_t kPlainLine = 3;
// In points.
constexpr int kLeastSacrifice = 2;

bool is_near_promotion(Man pawn) {
    return relative_rank(color_of(pawn.piece), rank_of(pawn.square)) >= 4;
}

int rank_of_plan(const Sighting& plan) {
    using enum Motif;
    const int delay = static_cast<int>(plan.ply) * 3 / 2;
    switch (plan.motif) {
    case MateThreat: return delay;
    case DiscoveredAttack: return 1 + (delay / 3);
    case PassedPawn: return 2 + (!plan.target && is_near_promotion(plan.actor) ? delay / 3 : delay);
    case Trade:
        if (plan.nuance == Nuance::PawnEnding) return 1;
        return plan.actor.type() == PieceType::Queen ? 4 + delay : kWeakestPlan;
    case TrappedPiece:
    case Material: return kTellingPlan;
    case KingShelter: return 2 + delay;
    case KingAttack: return (plan.other.type() == PieceType::King ? 5 : 3) + delay;
    case Castling:
    case Pin: return 3 + delay;
    case Invasion:
    case Outpost:
    case KingActivity: return 4 + delay;
    case PawnStructure: return 5 + delay;
    case Tempo:
        if (plan.payoff)
            return kTellingPlan + delay + (plan.target.type() == PieceType::Pawn ? 1 : 0);
        return (plan.other ? 4 : plan.target.type() == PieceType::Pawn ? 7 : 5) + delay;
    case Defence:
    case Activity: return plan.nuance == Nuance::Heads ? 6 : kWeakestPlan;
    default: return 6 + delay;
    }
}

std::optional<Sighting> driving_check(const Sequence& line) {
    if (!line.checks(0) || line.size() < 2 || line.answers(1) ||
        line.mover(1).type() != PieceType::King)
        return std::nullopt;
    const Man king = line.mover(1);
    return Sighting{Motif::KingAttack, 0, line.mover(0), Man{king.piece, line.move(1).from()},
                    king};
}

bool comes_anyway(Move move, const Sequence& other) {
    return std::ranges::count(other.first(5).moves(), move) > 0;
}

int rank_of_point(const std::optional<Point>& point) {
    return point ? rank_of_plan(point->idea) : kWeakestPlan + 1;
}

class QuietInquiry : Comparison {
public:
    explicit QuietInquiry(const Examined& move) : Comparison(move) {}

    [[nodiscard]] Reason explain() const {
        Reason reason = choose();
        if (reason.point.idea.motif == Motif::Material && reason.point.proof.size() == 1)
            reason.point.motifs = {Motif::HangingPiece};
        if (reason.kind == Kind::Worsens && goes_either_way())
            reason.slip = {Slip::Kind::Doomed, reply_.taken(0)};
        if (reason.kind == Kind::Misses || best_.size() == 0) return reason;
        if (reason.kind == Kind::Allows) {
            if (reason.slip.kind == Slip::Kind::None && reason.point.idea.ply == 0)
                reason.slip = find_slip(move_.position, move_.played, reason.point);
            const Move reply = reason.point.proof.front();
            const Position& instead = best_.position(1);
            reason.preventable =
                !reply_.answers(0) && reply.to() != move_.played.to() &&
                (!is_legal(instead, reply) ? !instead.in_check()
                                           : !exchange_wins(instead, reply, 0) &&
                                                 exchange_wins(reply_.start(), reply, 0));
        }
        reason.better = aim_of_best();
        if (reason.preventable && rank_of_point(reason.better) > kTellingPlan + 2)
            reason.better.reset();
        return reason;
    }

private:
    [[nodiscard]] bool goes_either_way() const {
        return reply_.captures(0) && reply_.taken(0) == best_.taken(1) && !best_.answers(2);
    }

    [[nodiscard]] Reason choose() const {
        if (auto reason = lost_retreat()) return *reason;
        for (const bool allows : {true, false}) {
            const std::optional<Point> point = looming_point(allows ? reply_ : best_);
            if (point && !comes_anyway(point->proof[point->idea.ply], allows ? best_ : played_) &&
                (point->idea.ply == 0 || point->idea.target.type() != PieceType::Pawn))
                return blame(allows ? Kind::Allows : Kind::Misses, *point);
        }
        if (auto reason = unsound_sacrifice()) return *reason;
        if (auto reason = in_between_move()) return *reason;
        const std::optional<Point> own = concession();
        std::optional<Point> reply = aim_of_reply(kLessForComingAnyway);
        const std::optional<Point> best = aim_of_best();
        const bool takes = reply && reply->idea.motif == Motif::Material;
        // One capture for another is no loss, and is told only as what the first one cost.
        const bool in_return =
            takes && played_.captures(0) &&
            !contains(reach_of(played_.before(0), move_.played.from()), reply->idea.target.square);
        if ((takes && played_.answers(1) && played_.captures(0)) || (in_return && !own))
            reply.reset();
        if (own && (in_return || rank_of_point(reply) > kTellingPlan)) {
            Reason reason = blame(Kind::Concedes, *own);
            if (reply &&
                (reply->idea.motif != Motif::Trade || own->idea.nuance == Nuance::WrongPiece))
                reason.reply = reply;
            return reason;
        }
        // The reply comes first, unless the best move had something much more telling.
        const bool outdone =
            rank_of_point(best) <= kTellingPlan + 1 && rank_of_point(reply) >= kWeakestPlan - 1;
        if (reply && !outdone) return blame(Kind::Allows, *reply);
        if (best) return blame(Kind::Misses, *best);
        if (const auto anyway = played_.captures(0) ? std::nullopt : aim_of_reply(0))
            return blame(Kind::Allows, *anyway);
        return blame(Kind::Worsens,
                     {.from = reply_.start(), .proof = reply_.first(kPlainLine).moves()});
    }

    [[nodiscard]] std::optional<Point> concession() const {
        if (best_.size() == 0) return std::nullopt;
        std::vector<Sighting> seen = find_concessions(played_, best_.move(0));
        if (const auto drawback = find_drawback(played_, best_.move(0))) {
            // That another piece is still at home is the least that can be said.
            const bool idle = !seen.empty() && seen[0].motif == Motif::Development;
            seen.insert(idle ? seen.begin() : seen.end(), *drawback);
        }
        return seen.empty() ? std::nullopt : std::optional(quiet_point(played_, seen[0]));
    }

    // The most telling thing that a line sets out to do, of those that `counts`.
    template <class Test>
    [[nodiscard]] std::optional<Point> aim_of(const Sequence& line, const Test& counts) const {
        std::vector<Sighting> plans = find_plans(line);
        if (const auto purpose = find_purpose(line)) plans.push_back(*purpose);
        if (const auto check = driving_check(line)) plans.push_back(*check);
        std::erase_if(plans, [&](const Sighting& plan) {
            // A move that takes something is not to be told by its manners, unless ours took it
            // too.
            const bool gains = net_of(line, 0) > 0 && line.taken(0) != played_.taken(0);
            const bool takes = plan.motif != Motif::Material &&
                               (gains || (plan.other && net_of(line, plan.ply) > 0));
            const bool put_off = plan.ply > 0 && line.start().in_check();
            return !counts(plan) || put_off || (takes && plan.motif != Motif::MateThreat);
        });
        if (plans.empty()) return std::nullopt;
        return quiet_point(line, std::ranges::min(plans, {}, [](const Sighting& plan) {
                               return std::pair(rank_of_plan(plan), plan.ply);
                           }));
    }

    [[nodiscard]] std::optional<Point> aim_of_reply(int less_for_coming_anyway) const {
        return aim_of(reply_, [&](const Sighting& plan) {
            // Nobody is to blame for the opponent's everyday moves.
            const bool routine = plan.motif == Motif::Development || plan.motif == Motif::Defence ||
                                 (plan.motif == Motif::Material && goes_either_way()) ||
                                 plan.nuance == Nuance::Frees ||
                                 (plan.motif == Motif::Activity && plan.nuance == Nuance::None) ||
                                 (plan.motif == Motif::Castling && !plan.target) ||
                                 (plan.motif == Motif::Trade && plan.ply == 0 &&
                                  played_.answers(1) && played_.captures(0));
            const bool invited = plan.target == played_.mover(0);
            const int excuse =
                !invited && comes_anyway(reply_.move(plan.ply), best_) ? less_for_coming_anyway : 0;
            return !routine && rank_of_plan(plan) + excuse <= kWeakestPlan;
        });
    }

    [[nodiscard]] std::optional<Point> aim_of_best() const {
        return aim_of(best_, [&](const Sighting& plan) {
            return rank_of_plan(plan) <= kWeakestPlan && !is_done_too(plan) &&
                   (plan.ply == 0 || !comes_anyway(best_.move(plan.ply), played_));
        });
    }

    [[nodiscard]] bool is_done_too(const Sighting& plan) const {
        std::vector<Sighting> done = find_plans(played_.first(2));
        if (const auto purpose = find_purpose(played_)) done.push_back(*purpose);
        return std::ranges::any_of(done, [&](const Sighting& own) {
            return own.motif == plan.motif && own.target == plan.target &&
                   own.nuance == plan.nuance;
        });
    }

    // The piece need not be lost yet: one of the opponent's next moves goes for it.
    [[nodiscard]] std::optional<Reason> lost_retreat() const {
        const Slip slip = blocked_retreat(move_.position, move_.played);
        for (std::size_t ply = 0; slip.other && ply < std::min<std::size_t>(reply_.size(), 5);
             ply += 2) {
            if (!is_legal(reply_.start(), reply_.move(ply))) continue;
            const Sequence attack(reply_.start(), std::array{reply_.move(ply)});
            if (!contains(prey_of(attack.after(0), attack.mover(0).square), slip.other.square))
                continue;
            Reason reason = blame(
                Kind::Allows, quiet_point(attack, {Motif::Tempo, 0, attack.mover(0), slip.other}));
            reason.slip = slip;
            return reason;
        }
        return std::nullopt;
    }

    // A piece that was safe takes much less than it is worth, and nothing is won back at once.
    [[nodiscard]] std::optional<Reason> unsound_sacrifice() const {
        const Man given = played_.mover(0);
        const Man got = played_.taken(0);
        if (!got || !played_.answers(1) || played_.answers(2) || best_.size() == 0 ||
            best_.move(0).to() == given.square ||
            is_in_danger(played_.before(0), move_.played.from()))
            return std::nullopt;
        const int price = worth(given.type()) - worth(got.type());
        if (price < kLeastSacrifice || worth(played_.taken(2).type()) >= price ||
            worth(played_.taken(4).type()) >= price)
            return std::nullopt;
        return blame(Kind::Concedes,
                     quiet_point(played_, {Motif::UnsoundSacrifice, 0, given, got}));
    }

    // The best line has the same move, after a check or a capture.
    [[nodiscard]] std::optional<Reason> in_between_move() const {
        for (std::size_t ply = 2; ply < std::min<std::size_t>(best_.size(), 5); ply += 2) {
            const bool trades = ply == 2 && played_.captures(0) &&
                                worth(best_.taken(0).type()) >= worth(best_.mover(0).type());
            if (!best_.checks(ply - 2) && !trades) break;
            const bool same =
                best_.move(ply) == move_.played ||
                (played_.captures(0) && best_.taken(ply) == played_.taken(0) && best_.checks(0));
            if (!same || best_.move(0).to() == move_.played.to()) continue;
            return blame(Kind::Misses,
                         quiet_point(best_, {Motif::Intermezzo, ply, best_.mover(ply)}));
        }
        return std::nullopt;
    }
};

}  // namespace

Reason find_quiet_reason(const Examined& move) {
    return QuietInquiry(move).explain();
}

}  // namespace madang::chess
