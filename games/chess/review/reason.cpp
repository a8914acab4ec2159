#include "games/chess/review/reason.hpp"

#include <algorithm>
#include <limits>

#include "games/chess/motifs/plans.hpp"
#include "games/chess/motifs/sight.hpp"
#include "games/chess/review/measures.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

using Kind = Reason::Kind;

// In centipawns. An engine scores a forced draw as nothing, give or take.
constexpr ai::Score kDrawMargin = 8;
// Material is no reason unless the evaluation falls by this much for each point of it.
constexpr int kLeastFallPerPoint = 25;
// Nor is it the whole reason when the evaluation falls by much more than it is worth.
constexpr int kMostFallPerPoint = 350;
constexpr ai::Score kLost = -500;

// The lower, the more a plan explains. One that comes later in its line explains less.
constexpr int kTellingPlan = 3;
constexpr int kWeakestPlanForABlunder = 4;
constexpr int kWeakestPlan = 7;
// In points. Two lines that end this far apart differ by material, whatever else they show.
constexpr int kMaterialGap = 2;

// With no reason to give, so many plies of the best answer are shown.
constexpr std::size_t kPlainLine = 3;

bool is_near_promotion(Man pawn) {
    return relative_rank(color_of(pawn.piece), rank_of(pawn.square)) >= 4;
}

int rank_of_plan(const Sighting& plan) {
    using enum Motif;
    const int delay = static_cast<int>(plan.ply) * 3 / 2;
    switch (plan.motif) {
    case MateThreat: return delay;
    case PassedPawn:
        return 2 + (is_near_promotion(plan.target ? plan.target : plan.actor) ? delay / 3 : delay);
    case Trade: return plan.actor.type() == PieceType::Queen ? 4 : 6;
    case KingShelter: return 2 + delay;
    case KingAttack:
    case Castling:
    case Pin: return 3 + delay;
    case Invasion:
    case Outpost:
    case KingActivity: return 4 + delay;
    case PawnStructure:
    case Tempo: return 5 + delay;
    default: return 6 + delay;
    }
}

std::vector<Move> led_by(Move move, std::vector<Move> line) {
    line.insert(line.begin(), move);
    return line;
}

class Inquiry {
public:
    explicit Inquiry(const Examined& move)
        : move_(move),
          had_(for_side(move.position.turn(), move.before.score)),
          has_(for_side(move.position.turn(), move.after.score)),
          best_(move.position, move.before.line),
          played_(move.position, led_by(move.played, move.after.line)),
          reply_(played_.position(1), move.after.line) {}

    [[nodiscard]] Reason explain() const {
        if (auto reason = mate()) return *reason;
        if (auto reason = draw()) return *reason;
        const std::optional<Reason> loss = material();
        if (loss && fall() <= kMostFallPerPoint * loss->point.haul.points) return *loss;
        if (auto reason = loss ? std::nullopt : costly_capture()) return *reason;
        // Small things do not explain a great fall.
        const bool blunder = label_for(win_percent(had_) - win_percent(has_)) == Label::Blunder;
        const int weakest = loss || material_gap() >= kMaterialGap ? kTellingPlan
                            : blunder                              ? kWeakestPlanForABlunder
                                                                   : kWeakestPlan;
        if (auto reason = plan(weakest)) return *reason;
        if (auto reason = loss ? std::nullopt : forcing_move()) return *reason;
        Reason plain = blame(Kind::Worsens, {});
        plain.point.from = reply_.start();
        plain.point.proof = reply_.first(kPlainLine).moves();
        if (plain.wrong_capture) plain.point.motifs = {Motif::Trade};
        return loss.value_or(plain);
    }

    [[nodiscard]] std::optional<Reason> allowed_loss() const {
        // A recapture is no gain to set against what comes next.
        const bool evens = played_.captures(0) && !played_.answers(1) && !best_.answers(1) &&
                           worth(best_.taken(0).type()) >= worth(played_.taken(0).type());
        const std::size_t base = evens ? 1 : 0;
        const std::optional<Point> point = winning_point(reply_, played_.before(base));
        // What goes either way is not this move's doing.
        const int anyway = haul_of(best_, best_.before(base), best_.foe()).points;
        if (!is_proven(point) || point->haul.points <= anyway) return std::nullopt;
        Reason reason = blame(Kind::Allows, *point);
        reason.slip = slip(*point);
        if (reason.slip == Reason::Slip::LeavesAttacked && best_loses(point->idea.target))
            return std::nullopt;
        std::vector<Motif>& motifs = reason.point.motifs;
        if (reason.slip != Reason::Slip::None) motifs = {Motif::HangingPiece};
        if (reason.slip == Reason::Slip::LeavesAttacked)
            motifs.insert(motifs.begin(), Motif::IgnoredThreat);
        return reason;
    }

private:
    [[nodiscard]] int fall() const {
        constexpr ai::Score kWon = 2000;
        return std::clamp(had_, -kWon, kWon) - std::clamp(has_, -kWon, kWon);
    }

    [[nodiscard]] Reason blame(Kind kind, Point point) const {
        return {.kind = kind,
                .point = std::move(point),
                .wrong_capture = played_.captures(0) && best_.captures(0) &&
                                 best_.move(0).to() == move_.played.to() &&
                                 best_.move(0).from() != move_.played.from(),
                .position = move_.position,
                .best = best_.size() > 0 ? best_.move(0) : Move{},
                .chances_before = win_percent(had_),
                .chances_after = win_percent(has_)};
    }

    [[nodiscard]] std::optional<Reason> mate() const {
        const int allowed = ai::moves_to_mate(-has_).value_or(0);
        if (allowed > 0 && reply_.size() > 0 && had_ > -ai::kSlowestMate) {
            return blame(Kind::Allows, mating_point(reply_, allowed));
        }
        if (!reply_.start().in_check() && !has_legal_move(reply_.start())) {
            return blame(Kind::Concedes, quiet_point(played_, {Motif::Stalemate}));
        }
        const int missed = ai::moves_to_mate(had_).value_or(0);
        if (missed <= 0 || best_.size() == 0) return std::nullopt;
        return blame(Kind::Misses, mating_point(best_, missed));
    }

    // The ply of the played line that brings a position about for the third time.
    [[nodiscard]] std::optional<std::size_t> third_repetition() const {
        std::vector<Key> seen(move_.earlier.begin(), move_.earlier.end());
        for (std::size_t ply = 0; ply < std::min<std::size_t>(played_.size(), 4); ++ply) {
            seen.push_back(played_.position(ply).key());
            if (std::ranges::count(seen, played_.position(ply + 1).key()) >= 2) return ply;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Reason> draw() const {
        if (std::abs(has_) <= kDrawMargin) {
            if (const std::optional<std::size_t> ply = third_repetition()) {
                return blame(Kind::Concedes, quiet_point(played_, {Motif::Repetition, *ply}));
            }
            if (auto point = perpetual_point(reply_)) return blame(Kind::Allows, *point);
        }
        const auto saving = std::abs(had_) <= kDrawMargin ? perpetual_point(best_) : std::nullopt;
        return saving ? std::optional(blame(Kind::Misses, *saving)) : std::nullopt;
    }

    // A loss that the engine takes of its own free will counts only with a tactic or a whole piece
    // to show for it, and an evaluation that bears it out.
    [[nodiscard]] bool is_proven(const std::optional<Point>& point) const {
        if (!point) return false;
        const int points = point->haul.points;
        // In a lost game the evaluation has little further to fall.
        if (point->forced && had_ < kLost && has_ <= had_) return true;
        if (point->forced) return fall() >= kLeastFallPerPoint * points;
        const Motif motif = point->idea.motif;
        const bool striking = (motif != Motif::Material && motif != Motif::MateThreat) ||
                              std::min(points, material_gap()) >= 3;
        return striking && fall() >= 3 * kLeastFallPerPoint * points;
    }

    [[nodiscard]] Reason::Slip slip(const Point& point) const {
        using enum Reason::Slip;
        const bool plain =
            point.idea.motif == Motif::HangingPiece || point.idea.motif == Motif::Material;
        if (!plain || point.idea.ply != 0 || !point.idea.target) return None;
        const Square square = point.idea.target.square;
        const Board& board = move_.position.board();
        if (played_.answers(1) || board.at(square) != point.idea.target.piece)
            return StepsIntoAttack;
        if (is_in_danger(board, square)) return LeavesAttacked;
        const Color side = played_.side();
        const bool was_attacked =
            contains(board.attackers(square, played_.foe()), reply_.move(0).from());
        const bool lost_a_guard =
            count(played_.after(0).attackers(square, side)) < count(board.attackers(square, side));
        return was_attacked && lost_a_guard ? Unguards : None;
    }

    [[nodiscard]] std::optional<Reason> material() const {
        std::optional<Reason> loss = allowed_loss();
        const Board& board = move_.position.board();
        const std::optional<Point> gain = winning_point(best_, board);
        if (!is_proven(gain)) return loss;
        const int got = haul_of(played_, board, played_.side()).points;
        const bool took_it_too = played_.captures(0) && gain->idea.target == played_.taken(0);
        const int to_beat = std::max(got, loss ? loss->point.haul.points : 0);
        return took_it_too || gain->haul.points <= to_beat ? loss : blame(Kind::Misses, *gain);
    }

    [[nodiscard]] bool best_loses(Man man) const {
        for (std::size_t ply = 1; ply < best_.size(); ply += 2) {
            if (best_.taken(ply) == man && !best_.answers(ply + 1)) return true;
        }
        return false;
    }

    [[nodiscard]] int material_gap() const {
        return settled_lead(best_, best_.side()) - settled_lead(played_, played_.side());
    }

    // In the midst of an exchange no gain may stand out, though the reply takes what it need not
    // have got.
    [[nodiscard]] std::optional<Reason> costly_capture() const {
        const Man taken = reply_.taken(0);
        const int gap = material_gap();
        const bool traded = reply_.answers(1) || (played_.answers(1) && played_.captures(0));
        if (worth(taken.type()) < 3 || traded || gap < std::max(1, worth(taken.type()) - 1) ||
            fall() < 2 * kLeastFallPerPoint * gap)
            return std::nullopt;
        return blame(Kind::Allows,
                     quiet_point(reply_, {Motif::Material, 0, reply_.mover(0), taken}));
    }

    // The first move of one line, if it is a capture that is kept or a check that moves the king,
    // and the other line has nothing like it.
    [[nodiscard]] std::optional<Sighting> forcing_start(const Sequence& line,
                                                        const Sequence& other) const {
        if (line.size() < 2 || line.answers(1)) return std::nullopt;
        for (std::size_t ply = 0; ply < other.size(); ++ply) {
            const bool same_prize = line.captures(0) && other.taken(ply) == line.taken(0);
            if (same_prize || (ply < 5 && other.move(ply) == line.move(0))) return std::nullopt;
        }
        if (line.captures(0)) {
            const bool kept = settled_lead(line, line.side()) >
                              material_lead(move_.position.board(), line.side());
            if (!kept || material_gap() < 1) return std::nullopt;
            return Sighting{Motif::Material, 0, line.mover(0), line.taken(0)};
        }
        const Man king = line.mover(1);
        if (!line.checks(0) || king.type() != PieceType::King || material_gap() >= 3)
            return std::nullopt;
        return Sighting{Motif::KingAttack, 0, line.mover(0), Man{king.piece, line.move(1).from()},
                        king};
    }

    [[nodiscard]] std::optional<Reason> forcing_move() const {
        if (const auto seen = forcing_start(reply_, best_))
            return blame(Kind::Allows, quiet_point(reply_, *seen));
        const auto missed = forcing_start(best_, played_);
        return missed ? std::optional(blame(Kind::Misses, quiet_point(best_, *missed)))
                      : std::nullopt;
    }

    // The most telling plan that comes about in one line and not in the other.
    [[nodiscard]] std::optional<Reason> plan(int weakest) const {
        int least = std::numeric_limits<int>::max();
        std::optional<Reason> reason;
        const auto consider = [&](Kind kind, const Sequence& line, const Sighting& seen, int bias) {
            const int rank = rank_of_plan(seen);
            const Point point = quiet_point(line, seen);
            // A move that also takes something is not to be told by its manners.
            const bool takes =
                material_lead(line.before(point.proof.size()), line.side()) >
                material_lead(line.before(0), line.side()) + (rank <= kTellingPlan ? 1 : 0);
            if (takes || rank > weakest || rank + bias >= least) return;
            least = rank + bias;
            reason = blame(kind, point);
        };
        const auto comes_anyway = [](Move move, const Sequence& other) {
            return std::ranges::count(other.first(5).moves(), move) > 0;
        };
        // When an advantage is let go, the lesson is in what was missed.
        const int miss = had_ + has_ > 200 ? -1 : 1;
        for (const Sighting& seen :
             find_concessions(played_, best_.size() > 0 ? best_.move(0) : Move{})) {
            // Castling matters less when the player gives it up than when it is taken away.
            if (seen.motif != Motif::Castling || weakest == kWeakestPlan)
                consider(Kind::Concedes, played_, seen, -1);
        }
        for (const Sighting& seen : find_plans(reply_)) {
            // Nobody is to blame for the opponent's everyday moves.
            const bool routine =
                seen.motif >= Motif::KingActivity ||
                (seen.motif == Motif::Trade && seen.actor.type() != PieceType::Queen);
            if (!routine && !comes_anyway(reply_.move(seen.ply), best_))
                consider(Kind::Allows, reply_, seen, 0);
        }
        for (const Sighting& seen : find_plans(best_)) {
            if (!comes_anyway(best_.move(seen.ply), played_))
                consider(Kind::Misses, best_, seen, miss);
        }
        return reason;
    }

    const Examined& move_;
    ai::Score had_;
    ai::Score has_;
    Sequence best_;
    Sequence played_;
    Sequence reply_;
};

}  // namespace

Reason find_reason(const Examined& move) {
    return Inquiry(move).explain();
}

std::optional<Reason> find_hung_piece(const Examined& move) {
    if (move.after.line.empty() ||
        worth(move.position.after(move.played).captured_by(move.after.line.front())) < 3) {
        return std::nullopt;
    }
    std::optional<Reason> loss = Inquiry(move).allowed_loss();
    const bool hung = loss && loss->point.idea.ply == 0 && loss->point.haul.points >= 2;
    return hung ? loss : std::nullopt;
}

}  // namespace madang::chess
