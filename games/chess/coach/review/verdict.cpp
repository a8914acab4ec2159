#include "games/chess/coach/review/verdict.hpp"

#include <algorithm>

#include "games/chess/openings/names.hpp"

namespace madang::chess {
namespace {

// In points of win percentage: clearly less than an inaccuracy.
constexpr double kPuzzleTolerance = 4;

// A short search may see a longer mate from one position and not from the next.
constexpr int kLongestSureMate = 4;
// In centipawns.
constexpr Score kWonAnyway = 600;

// A mate that comes or goes is a fault, though the chances hardly change. It is no grave one in a
// position that is won anyway, of which a short search makes too little.
Label label_for_mate(Score had, Score has) {
    const int had_mate = moves_to_mate(had).value_or(0);
    const int has_mate = moves_to_mate(has).value_or(0);
    const bool loses_mate = had_mate == 1 || (had_mate > 0 && has_mate <= 0);
    const bool allows_mate = has_mate < 0 && had_mate >= 0;
    if (!loses_mate && !allows_mate) return Label::Good;
    const Score other = loses_mate ? has : -had;
    const int moves = loses_mate ? had_mate : -has_mate;
    if (other < kWonAnyway) return moves <= 2 ? Label::Mistake : Label::Inaccuracy;
    return moves <= kLongestSureMate ? Label::Inaccuracy : Label::Good;
}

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

Verdict judge_move(const Examined& move) {
    const Score had = for_side(move.position.turn(), move.before.score);
    Score has = for_side(move.position.turn(), move.after.score);
    const Position reached = move.position.after(move.played);
    // The move earned a draw, even if the game ran on because nobody claimed it.
    if (reached.halfmove_clock() == kFiftyMovePlies ||
        std::ranges::count(move.earlier, reached.key()) + 1 >= kDrawingRepetitions) {
        has = std::max(has, kDraw);
    }
    const bool book = is_in_book(reached);
    const bool mates = has == mating_in(0);
    if (mates || (!move.before.line.empty() && move.before.line.front() == move.played)) {
        return {.label = Label::Best, .book = book};
    }
    const double drop = std::max(0.0, win_percent(had) - win_percent(has));
    Verdict verdict{
        .label = std::max(label_for(drop), label_for_mate(had, has)),
        .drop = drop,
        .centipawn_loss = std::max(0, clamped_centipawns(had) - clamped_centipawns(has))};
    // Some openings are named for a blunder.
    if (book && verdict.label < Label::Blunder) {
        verdict.label = Label::Good;
        verdict.book = true;
    } else if (is_fault(verdict.label)) {
        verdict.reason = find_reason(move);
    } else {
        verdict.reason = find_hung_piece(move);
        if (verdict.reason) verdict.label = Label::Inaccuracy;
    }
    return verdict;
}

std::optional<Verdict> judge_node(const GameTree& game, NodeId id, const Review& review,
                                  std::size_t place) {
    if (place == 0 || place >= review.positions.size()) return std::nullopt;
    const auto& before = review.positions[place - 1];
    const auto& after = review.positions[place];
    if (!before || !after) return std::nullopt;
    const Node& node = game.node(id);
    const std::vector<Key> earlier = Situation::of(game, node.parent).earlier();
    return judge_move({game.position_before(id), node.move, *before, *after, earlier});
}

Verdicts judge_game(const GameTree& game, const Review& review) {
    const std::vector<NodeId> nodes = reviewed_nodes(game);
    Verdicts verdicts(review.positions.size());
    for (std::size_t place = 1; place < verdicts.size(); ++place) {
        verdicts[place] = judge_node(game, nodes[place], review, place);
    }
    return verdicts;
}

ByColor<PlayerSummary> summarise(const GameTree& game, const Review& review,
                                 const Verdicts& verdicts) {
    std::vector<double> chances;
    chances.reserve(review.positions.size());
    for (const auto& evaluation : review.positions) {
        chances.push_back(win_percent(evaluation ? evaluation->score : kDraw));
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
    return attempt.drop < kPuzzleTolerance && !is_fault(attempt.label);
}

}  // namespace madang::chess
