#include "games/chess/school/mining.hpp"

#include "games/chess/coach/motifs/mates.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/coach/review/measures.hpp"
#include "games/chess/coach/review/review.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// In points of win percentage.
constexpr double kLeastGift = 22;
constexpr Score kLeastPrize = 200;
constexpr std::size_t kLongestMinedLine = 10;
constexpr int kDefenderRating = 1600;
constexpr float kObviousOdds = 0.6F;
constexpr Score kLikeTheBest = 100;
constexpr Effort kScanEffort{.nodes = 8'000, .time = 10ms};
constexpr Proof kFullProof{{.nodes = 200'000, .time = 200ms}, 28};

bool stands_alone(const SearchResult& result, double margin) {
    return result.score >= kLeastPrize &&
           (result.lines.size() < 2 ||
            win_percent(result.score) - win_percent(result.lines[1].score) > margin);
}

// Whether the move takes nothing, and most people would play it without being asked.
bool is_tidying_up(const Sequence& line, std::size_t ply) {
    if (line.captures(ply) || line.promotes(ply)) return false;
    Turn turn{line.position(ply - 1)};
    turn.play(line.move(ply - 1));
    const std::vector<Inclination> moves = inclinations(turn, {kDefenderRating});
    return std::ranges::find(moves, line.move(ply), &Inclination::move)->odds > kObviousOdds;
}

// It ends on the last move that takes or has to be found. Empty if it wins no prize.
std::vector<Move> to_the_prize(const Position& start, std::vector<Move> moves) {
    const Sequence line(start, moves);
    while (moves.size() > 1 && (moves.size() % 2 == 0 || is_tidying_up(line, moves.size() - 1)))
        moves.pop_back();
    if (moves.size() < 3) return {};
    const std::optional<Point> point = solution_point(Sequence(start, moves));
    return point && point->haul.points >= 2 ? moves : std::vector<Move>();
}

// An engine that sees the point gives something up at once, and so hides it. A person takes what
// is offered, or tries what looks as good.
Move natural_reply(const Turn& turn) {
    const std::vector<Inclination> moves = inclinations(turn, {kDefenderRating});
    const auto odds_of = [&](const Inclination& each) {
        const bool takes_it = each.move.to() == turn.recent.theirs.destination();
        return takes_it || each.score >= moves[0].score - kLikeTheBest ? each.odds : 0;
    };
    return std::ranges::max(moves, {}, odds_of).move;
}

// The longest solution that begins with `moves`, after which the solver is to move.
std::vector<Move> go_on(Engine& engine, const Situation& start, const std::vector<Move>& moves,
                        Proof proof) {
    Situation situation = start;
    std::ranges::copy(moves, std::back_inserter(situation.moves));
    Turn turn{situation.position()};
    std::vector<Move> line = moves;
    if (const Move mate = mate_in_one(turn.position); !mate.is_null()) {
        line.push_back(mate);
        return line;
    }
    const SearchResult result = engine.analyse({situation, proof.effort, 2}, {});
    if (!stands_alone(result, proof.margin) || result.lines[0].moves.size() < 2 ||
        moves.size() > kLongestMinedLine || (moves.empty() && result.lines.size() < 2)) {
        // A mate with several roads to it would stop half-way.
        return is_mate(result.score) ? std::vector<Move>() : to_the_prize(start.position(), moves);
    }
    turn.play(result.best_move());
    line.insert(line.end(), {result.best_move(), result.lines[0].moves[1]});
    std::vector<Move> strongest = go_on(engine, start, line, proof);
    if (is_mate(result.score)) return strongest;
    line.back() = natural_reply(turn);
    if (line.back() == result.lines[0].moves[1]) return strongest;
    const std::vector<Move> natural = go_on(engine, start, line, proof);
    return natural.size() > strongest.size() ? natural : strongest;
}

}  // namespace

bool sets_a_puzzle(Score had, Score has) {
    return has >= kLeastPrize && win_percent(has) - win_percent(had) > kLeastGift;
}

std::vector<Move> find_solution(Engine& engine, const Situation& situation, Proof proof) {
    return go_on(engine, situation, {}, proof);
}

std::vector<Puzzle> find_puzzles(const GameTree& game, Engine& engine) {
    std::vector<Puzzle> puzzles;
    Score before = evaluate(engine, Situation::of(game, kRootNode), kScanEffort).score;
    for (const NodeId id : game.main_line()) {
        const Node& node = game.node(id);
        const Situation situation = Situation::of(game, id);
        const Score after = evaluate(engine, situation, kScanEffort).score;
        const Color solver = node.position.turn();
        const Score had = for_side(solver, std::exchange(before, after));
        if (node.move.is_null() || !sets_a_puzzle(had, for_side(solver, after))) continue;
        if (auto solution = find_solution(engine, situation, kFullProof); !solution.empty()) {
            puzzles.push_back(
                make_puzzle(game.position_before(id), node.move, std::move(solution)));
        }
    }
    return puzzles;
}

}  // namespace madang::chess
