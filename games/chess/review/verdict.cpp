#include "games/chess/review/verdict.hpp"

#include <algorithm>

namespace madang::chess {
namespace {

// In points of win percentage: clearly less than an inaccuracy.
constexpr double kPuzzleTolerance = 4;

Color mover_into(const GameTree& game, std::size_t position) {
    return position % 2 == 1 ? game.start().turn() : opposite(game.start().turn());
}

PlayerSummary summarise_side(const GameTree& game, const std::vector<double>& chances,
                             const Verdicts& verdicts, Color side) {
    PlayerSummary summary;
    std::vector<RatedMove> rated;
    int loss = 0;
    for (std::size_t position = 1; position < verdicts.size(); ++position) {
        const std::optional<Verdict>& verdict = verdicts[position];
        if (!verdict || mover_into(game, position) != side) continue;
        ++summary.moves[verdict->label];
        loss += verdict->centipawn_loss;
        rated.push_back({move_accuracy(verdict->drop), volatility(chances, position - 1)});
    }
    summary.accuracy = game_accuracy(rated);
    const int count = static_cast<int>(rated.size());
    if (count > 0) summary.average_centipawn_loss = (loss + (count / 2)) / count;
    return summary;
}

}  // namespace

Verdict judge_move(const Position& position, Move played, const Evaluation& before,
                   const Evaluation& after) {
    const ai::Score had = for_side(position.turn(), before.score);
    const ai::Score has = for_side(position.turn(), after.score);
    const bool mates = has == ai::mating_in(0);
    if (mates || (!before.line.empty() && before.line.front() == played)) {
        return {.label = Label::Best};
    }
    const double drop = std::max(0.0, win_percent(had) - win_percent(has));
    Verdict verdict{
        .label = label_for(drop),
        .drop = drop,
        .centipawn_loss = std::max(0, clamped_centipawns(had) - clamped_centipawns(has))};
    if (is_fault(verdict.label)) verdict.reason = find_reason(position, played, before, after);
    return verdict;
}

Verdicts judge_game(const GameTree& game, const Review& review) {
    const std::vector<NodeId> nodes = reviewed_nodes(game);
    Verdicts verdicts(review.positions.size());
    for (std::size_t position = 1; position < verdicts.size(); ++position) {
        const auto& before = review.positions[position - 1];
        const auto& after = review.positions[position];
        if (!before || !after) continue;
        const NodeId id = nodes[position];
        verdicts[position] =
            judge_move(game.position_before(id), game.node(id).move, *before, *after);
    }
    return verdicts;
}

ByColor<PlayerSummary> summarise(const GameTree& game, const Review& review,
                                 const Verdicts& verdicts) {
    std::vector<double> chances;
    chances.reserve(review.positions.size());
    for (const auto& evaluation : review.positions) {
        chances.push_back(win_percent(evaluation ? evaluation->score : ai::kDraw));
    }
    return {{summarise_side(game, chances, verdicts, Color::White),
             summarise_side(game, chances, verdicts, Color::Black)}};
}

std::vector<std::size_t> find_mistakes(const GameTree& game, const Verdicts& verdicts, Color side) {
    std::vector<std::size_t> positions;
    for (std::size_t position = 1; position < verdicts.size(); ++position) {
        const bool serious = verdicts[position] && verdicts[position]->label >= Label::Mistake;
        if (serious && mover_into(game, position) == side) positions.push_back(position);
    }
    return positions;
}

bool solves_puzzle(const Verdict& attempt) {
    return attempt.drop < kPuzzleTolerance;
}

}  // namespace madang::chess
