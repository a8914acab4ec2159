#include "games/chess/review/reason.hpp"

#include <algorithm>

#include "games/chess/review/measures.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

using enum Reason::Kind;

std::vector<Move> first(const std::vector<Move>& line, std::size_t plies) {
    return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(plies, line.size()))};
}

// `mover` has played from `position` to `next`.
std::optional<Reason> mate_reason(const Position& position, const Position& next,
                                  const Evaluation& before, const Evaluation& after) {
    const int had = ai::moves_to_mate(for_side(position.turn(), before.score)).value_or(0);
    const int allowed = ai::moves_to_mate(for_side(next.turn(), after.score)).value_or(0);
    if (allowed > 0) {
        return Reason{
            .kind = AllowsMate, .from = next, .proof = first(after.line, 1), .mate_in = allowed};
    }
    if (!next.in_check() && !has_legal_move(next)) {
        return Reason{.kind = Stalemates, .from = position, .proof = first(before.line, 1)};
    }
    if (had > 0) {
        return Reason{
            .kind = MissesMate, .from = position, .proof = first(before.line, 1), .mate_in = had};
    }
    return std::nullopt;
}

Reason loss_reason(const Position& next, const std::vector<Move>& reply, const Haul& haul) {
    Reason reason{
        .kind = LosesMaterial, .from = next, .proof = first(reply, haul.plies - 1), .haul = haul};
    const bool taken_at_once = haul.lost == std::vector{next.captured_by(reply.front())};
    if (taken_at_once && haul.won.empty() && haul.plies == 2) {
        reason.kind = Hangs;
    } else if (is_fork(next, reason.proof)) {
        reason.kind = AllowsFork;
    }
    return reason;
}

std::optional<Reason> material_reason(const Position& position, Move played,
                                      const Evaluation& before, const Evaluation& after) {
    std::vector<Move> played_line = after.line;
    played_line.insert(played_line.begin(), played);
    const Haul got = haul_of(position, played_line);
    const Haul best = haul_of(position, before.line);
    // Material that goes either way is not this move's doing.
    if (got.points >= best.points) return std::nullopt;
    if (got.points < 0 && -got.points >= best.points) {
        return loss_reason(position.after(played), after.line, got);
    }
    if (best.points <= 0) return std::nullopt;
    const std::vector<Move> proof = first(before.line, best.plies);
    return Reason{.kind = is_fork(position, proof) ? MissesFork : MissesMaterial,
                  .from = position,
                  .proof = proof,
                  .haul = best};
}

}  // namespace

Reason find_reason(const Position& position, Move played, const Evaluation& before,
                   const Evaluation& after) {
    if (auto reason = mate_reason(position, position.after(played), before, after)) return *reason;
    if (auto reason = material_reason(position, played, before, after)) return *reason;
    return {.from = position,
            .proof = first(before.line, 1),
            .chances_before = win_percent(for_side(position.turn(), before.score)),
            .chances_after = win_percent(for_side(position.turn(), after.score))};
}

}  // namespace madang::chess
