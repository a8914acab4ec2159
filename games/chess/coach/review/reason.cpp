#include "games/chess/coach/review/reason.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/plans.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/review/comparison.hpp"
#include "games/chess/coach/review/quiet_reason.hpp"
#include "games/chess/coach/review/slip.hpp"
#include "games/chess/engines/builtin/search/exchange.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// In centipawns. An engine scores a forced draw as nothing, give or take.
constexpr Score kDrawMargin = 8;
constexpr Score kLost = -500;

constexpr std::size_t kPliesToLoseIt = 6;
constexpr int kLongestSeenMate = 3;
constexpr int kPiece = worth(PieceType::Knight);

// The first ply at which the line takes it.
std::optional<std::size_t> taking_of(const Sequence& line, Man man) {
    for (std::size_t ply = 0; ply < kPliesToLoseIt; ++ply) {
        if (man && line.taken(ply) == man) return ply;
    }
    return std::nullopt;
}

// Won by no tactic.
bool is_plain(const Point& point) {
    return point.idea.motif == Motif::HangingPiece || point.idea.motif == Motif::Material;
}

bool is_evident(const Point& point) {
    const Sighting& idea = point.idea;
    return point.mate_in > 0 || (idea.ply == 0 && point.forced && idea.motif <= Motif::Material &&
                                 (point.haul.points > 1 || idea.payoff.value_or(0) == 0));
}

class Inquiry : Comparison {
public:
    explicit Inquiry(const Examined& move) : Comparison(move) {}

    [[nodiscard]] Reason explain() const {
        if (!reply_.start().in_check() && !has_legal_move(reply_.start()))
            return blame(Kind::Concedes, quiet_point(played_, {Motif::Stalemate}));
        const bool mate_at_stake = is_mate(has_) && has_ < 0;
        if (auto reason = mate_at_stake ? std::nullopt : draw()) return *reason;
        const Score mated = had_ > -kSlowestMate ? -has_ : 0;
        std::optional<Point> loss = or_mate(lost(), reply_, mated);
        const std::optional<Point> gain = or_mate(missed(), best_, had_);
        if (loss && is_doomed(*loss)) {
            const bool taken_at_once =
                gain && (gain->mate_in > 0 || gain->idea.ply + gain->idea.payoff.value_or(0) == 0);
            if (auto reason = taken_at_once ? std::nullopt : consolation(*loss)) return *reason;
            const bool same_end = material_gap() < (is_plain(*loss) ? loss->haul.points : 1) &&
                                  fall() <= kMostFallPerPoint / (is_plain(*loss) ? 1 : 2);
            if (same_end || loss->haul.points == 1 ||
                (taken_at_once && size_of(*gain) >= size_of(*loss)))
                loss.reset();
        }
        if (!loss && (!gain || size_of(*gain) <= 1 || (!is_evident(*gain) && is_plain(*gain)))) {
            // A tactic that is allowed says more than a small or distant gain that is missed.
            Reason quiet = find_quiet_reason(move_);
            if (gain && is_evident(*gain)) quiet.better = gain;
            if (!gain || (quiet.kind == Kind::Allows && quiet.point.idea.payoff &&
                          quiet.point.idea.motif < Motif::Promotion))
                return quiet;
        }
        if (gain && (!loss || outweighs(*gain, *loss))) {
            Reason reason = blame(Kind::Misses, *gain);
            reason.mate_follows = gain->mate_in == 0 && had_ >= kSlowestMate;
            return reason;
        }
        Reason reason = allows(*loss);
        reason.mate_follows = loss->mate_in == 0 && mated >= kSlowestMate;
        // The loss accounts for the fall, so nothing bears out a gain that is not plain to see.
        const bool too_little = size_of(*loss) == 1 && fall() > kMostFallPerPoint;
        // But a greater gain is told too, if it was forced and would have won the game.
        const bool greater =
            gain && gain->forced && had_ > -kLost / 2 && size_of(*gain) > size_of(*loss);
        if (gain && !move_.best_is_obscure &&
            (is_evident(*gain) || ((too_little || greater) && gain->idea.ply <= 2)) &&
            3 * size_of(*gain) >= std::min(size_of(*loss), 2 * kPiece))
            reason.better = gain;
        return reason;
    }

    // A piece that is taken at once, and that the best move would have kept.
    [[nodiscard]] std::optional<Reason> hung_piece() const {
        const std::optional<Point> loss = lost();
        const bool hung = loss && loss->idea.ply == 0 && loss->haul.points >= 2 &&
                          loss->snag.empty() && material_gap() >= 2 && !is_doomed(*loss);
        // A player who is far ahead may give some back to make it simple.
        const bool simplifies = played_.captures(0) && has_ > -kLost;
        return hung && !simplifies ? std::optional(allows(*loss)) : std::nullopt;
    }

private:
    [[nodiscard]] Reason allows(Point point) const {
        Reason reason = blame(Kind::Allows, std::move(point));
        reason.slip = find_slip(move_.position, move_.played, reason.point);
        std::vector<Motif>& motifs = reason.point.motifs;
        const bool taken_at_once = reason.point.idea.ply == 0 && motifs[0] == Motif::Material;
        if (taken_at_once && reason.point.snag.empty()) motifs[0] = Motif::HangingPiece;
        if (reason.slip.kind == Slip::Kind::LeavesAttacked)
            motifs.insert(motifs.begin(), Motif::IgnoredThreat);
        if (reason.slip.kind == Slip::Kind::IgnoresThreat) motifs.push_back(Motif::IgnoredThreat);
        return reason;
    }

    // The material that the reply wins.
    [[nodiscard]] std::optional<Point> lost() const {
        // A capture that was there for the making is no gain to set against what comes next.
        const bool evens = played_.captures(0) && !played_.answers(1) &&
                           kept_by(best_) >= worth(played_.taken(0).type());
        std::optional<Point> point = winning_point(reply_, played_.before(evens ? 1 : 0));
        if (!is_proven(point)) point.reset();
        if (!point || (point->idea.ply > 2 && worth(reply_.taken(0).type()) >= kPiece)) {
            if (auto plain = plain_capture(reply_, evens ? Man{} : played_.taken(0)))
                point = std::move(plain);
        }
        if (!point && played_.captures(0) && !played_.answers(1)) {
            // What it took was bait, if a tactic gets it all back.
            point = winning_point(reply_, played_.after(0));
            if (!is_proven(point) ||
                point->idea.ply == point->idea.payoff.value_or(point->idea.ply))
                return std::nullopt;
        }
        return point ? std::optional(with_its_plan(*point, reply_)) : std::nullopt;
    }

    // What goes at once after the best move too is not this move's doing.
    [[nodiscard]] bool is_doomed(const Point& loss) const {
        if (loss.mate_in > 0 || loss.haul.points == 0) return false;
        const Sequence proof(loss.from, loss.proof);
        const std::size_t payoff = loss.idea.payoff.value_or(loss.idea.ply);
        const std::optional<std::size_t> ply = taking_of(best_.first(4), proof.taken(payoff));
        return ply && net_of(best_, *ply) >=
                          std::max(1, std::min(net_of(proof, payoff), loss.haul.points));
    }

    // What the best move gets in return for a piece that is lost either way.
    [[nodiscard]] std::optional<Reason> consolation(const Point& loss) const {
        std::size_t plies = loss.proof.size();
        while (reply_.answers(plies)) ++plies;
        const std::optional<Point> point = winning_point(best_, reply_.first(plies).end().board());
        if (loss.idea.ply > 0 || !is_plain(loss) || !is_proven(point) ||
            point->idea.ply > (loss.haul.points > 1 ? 2 : 0) ||
            point->idea.target == played_.taken(0) || point->haul.points > 1 + material_gap())
            return std::nullopt;
        Reason reason = blame(Kind::Misses, *point);
        reason.slip = {Slip::Kind::Doomed, reply_.taken(0)};
        return reason;
    }

    [[nodiscard]] static int kept_by(const Sequence& line) {
        return settled_lead(line.first(kPliesToLoseIt), line.side()) -
               material_lead(line.before(0), line.side());
    }

    // The material that the best move wins, and the played one does not.
    [[nodiscard]] std::optional<Point> missed() const {
        const Board& board = move_.position.board();
        const int got = std::max(haul_of(played_, board, played_.side()).points, 0);
        // Where both moves take the same piece, the difference lies in what follows.
        const bool took_it_too =
            played_.captures(0) && played_.taken(0) == best_.taken(0) && !played_.answers(1);
        std::optional<Point> point = winning_point(best_, took_it_too ? played_.after(0) : board);
        if (!is_proven(point)) point.reset();
        if ((!point || point->idea.ply > 4) && !taking_of(played_, best_.taken(0)) &&
            net_of(best_, 0) > net_of(played_, 0)) {
            if (auto plain = plain_capture(best_, {})) point = std::move(plain);
        }
        if (!point) return std::nullopt;
        const bool same_capture = played_.captures(0) && point->idea.target == played_.taken(0);
        const bool in_between = best_.checks(0) && point->idea.motif == Motif::Material;
        if (same_capture && (point->idea.ply == 0 || in_between)) return std::nullopt;
        if (took_it_too && point->haul.points == 1 && point->idea.ply > 0) return std::nullopt;
        if (point->idea.ply > 4 && had_ <= kDrawMargin) return std::nullopt;
        if (point->haul.points + (took_it_too ? worth(played_.taken(0).type()) : 0) <= got)
            return std::nullopt;
        return with_its_plan(*point, best_);
    }

    // A short mate is the point of its line. A long one is not, if a piece falls at its start.
    [[nodiscard]] static std::optional<Point> or_mate(std::optional<Point> material,
                                                      const Sequence& line, Score score) {
        const int moves = moves_to_mate(score).value_or(0);
        if (moves <= 0 || line.size() == 0) return material;
        const bool at_once =
            material && material->haul.points >= kPiece && material->idea.ply == 0 &&
            material->idea.motif <= Motif::Material && material->forced &&
            moves > kLongestSeenMate + static_cast<int>(material->idea.payoff.value_or(0));
        return at_once ? material : mating_point(line, moves);
    }

    [[nodiscard]] static int size_of(const Point& point) {
        if (point.mate_in == 0) return point.haul.points / (point.idea.ply >= 4 ? 2 : 1);
        return point.mate_in <= kLongestSeenMate ? worth(PieceType::King) : worth(PieceType::Queen);
    }

    // What is lost comes first, unless it is small beside what was there to be won.
    [[nodiscard]] bool outweighs(const Point& gain, const Point& loss) const {
        const bool sooner = loss.mate_in == 0 && gain.idea.ply + 2 < loss.idea.ply;
        if (sooner) return size_of(gain) >= size_of(loss);
        if (size_of(loss) <= 1) return size_of(gain) > 1 && (is_plain(loss) || gain.idea.ply == 0);
        return !move_.best_is_obscure && has_ > kLost / 4 && size_of(gain) > 2 * size_of(loss);
    }

    // A pawn does not account for a great fall, nor a late capture for an early move, but the
    // attack that comes with it may.
    [[nodiscard]] Point with_its_plan(Point point, const Sequence& line) const {
        const bool too_little = point.haul.points == 1 && fall() > kMostFallPerPoint;
        if (!(too_little || point.idea.ply > 4) || !is_plain(point)) return point;
        for (const Sighting& plan : find_plans(line.first(point.idea.ply + 4))) {
            if (plan.ply > std::min<std::size_t>(point.idea.ply, 2) ||
                (plan.motif > Motif::KingAttack && (too_little || plan.ply > 0)))
                continue;
            point.idea = plan;
            point.motifs.push_back(plan.motif);
            break;
        }
        return point;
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
            if (auto point = drawing_point(reply_, true)) return blame(Kind::Allows, *point);
        }
        const auto saving =
            std::abs(had_) <= kDrawMargin ? drawing_point(best_, true) : std::nullopt;
        return saving ? std::optional(blame(Kind::Misses, *saving)) : std::nullopt;
    }

    // A loss that the engine may have taken of its own free will needs more to bear it out: a
    // greater fall, and two lines that end apart.
    [[nodiscard]] bool is_proven(const std::optional<Point>& point) const {
        if (!point) return false;
        const int points = std::min(point->haul.points, kPiece + 1);
        const Sequence proof(point->from, point->proof);
        const bool opens_quietly = !proof.captures(0) && !proof.checks(0);
        // What the loser could have kept is only threatened, unless the game turns on it. Nor is a
        // piece lost that the engine later gives up of its own free will.
        const bool grave = label_for(win_percent(had_) - win_percent(has_)) == Label::Blunder;
        const bool drifts =
            is_plain(*point) && point->idea.ply > 2 && proof.answers(point->idea.ply);
        if (opens_quietly && (drifts || (!point->forced && !grave))) return false;
        if (points == 1 && (point->idea.ply > (opens_quietly ? 2 : 4) ||
                            (is_plain(*point) && point->haul.plies > kPliesToLoseIt)))
            return false;
        const bool far_off =
            points == 1 &&
            (point->idea.ply > 2 || (!point->forced && point->idea.motif == Motif::Material));
        if (point->forced && !far_off && point->idea.ply <= 2) {
            // In a lost game the evaluation has little further to fall.
            return (had_ < kLost && has_ <= had_) || fall() >= kLeastFallPerPoint * points;
        }
        const bool near = !far_off && point->proof.size() <= 3;
        if (material_gap() < 1) return near && fall() >= 2 * kLeastFallPerPoint * (points + 1);
        return fall() >= 2 * kLeastFallPerPoint * (far_off ? kPiece + 2 : near ? 2 : points + 1);
    }

    // In the midst of an exchange or an attack no gain may settle, though the line begins by taking
    // something that is there for the taking. `paid` was given for it just before.
    [[nodiscard]] std::optional<Point> plain_capture(const Sequence& line, Man paid) const {
        const Man taken = line.taken(0);
        // A sacrifice for which as much comes back is no plain loss.
        const bool made_good = paid && settled_lead(played_, played_.side()) >=
                                           material_lead(played_.before(0), played_.side());
        if (!taken || line.size() < 2 || made_good) return std::nullopt;
        const Position& start = line.start();
        const bool stays =
            !line.answers(1) && line.taken(3) != line.mover(0) && material_gap() >= 1;
        const bool free = exchange_wins(start, line.move(0), exchange_value(taken.type())) || stays;
        Haul haul{.points = worth(taken.type()), .won = {taken.type()}, .plies = 1};
        for (const Man price : {free ? Man{} : line.mover(0), paid}) {
            if (price) haul.lost.push_back(price.type());
            haul.points -= worth(price.type());
        }
        for (const std::size_t ply : {1U, 3U}) {
            const bool comes_back = !(ply == 1 && line.answers(1)) && !line.captures(ply + 1) &&
                                    !(ply == 3 && line.captures(2)) &&
                                    worth(line.taken(ply).type()) >= haul.points;
            if (comes_back) return std::nullopt;
        }
        if (haul.points < 1 || 2 * fall() < 3 * kLeastFallPerPoint * std::min(haul.points, kPiece))
            return std::nullopt;
        Point point = quiet_point(line, {Motif::Material, 0, line.mover(0), taken});
        point.haul = std::move(haul);
        return point;
    }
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
    return Inquiry(move).hung_piece();
}

}  // namespace madang::chess
