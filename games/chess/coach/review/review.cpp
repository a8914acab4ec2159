#include "games/chess/coach/review/review.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "games/chess/coach/review/measures.hpp"
#include "games/chess/coach/review/reason.hpp"

namespace madang::chess {
namespace {

constexpr Effort kQuickLook{.nodes = 8'000, .time = 20ms};
constexpr Effort kSecondLook{.nodes = 30'000, .time = 50ms};
constexpr Effort kDeepestLook{.nodes = 300'000, .time = 300ms};
constexpr std::size_t kShortestLine = 4;
constexpr int kAny = 100;
// A played move that turns out this much better than the engine's choice takes its place.
constexpr double kClearlyBetter = 2;

// Engines may go on searching in a position that has just occurred for the third time.
bool ends_in_a_draw(const Situation& situation) {
    Game game(situation.start);
    const auto play = [&](Move move) { return game.play(move); };
    return std::ranges::all_of(situation.moves, play) && game.result() == Result::Draw;
}

// A search that is cut off may end on a mere bound, with a stump of a line, and its score wavers
// from depth to depth. Unless it has just discovered something, the last few depths are averaged.
Line steadied(Line last, const std::vector<Line>& depths) {
    constexpr Score kWavering = 150;
    constexpr std::size_t kDepthsAveraged = 3;
    if (depths.empty()) return last;
    const std::vector<Move>& whole = depths.back().moves;
    if (whole.front() == last.moves.front() && whole.size() > last.moves.size()) last.moves = whole;
    int sum = last.score;
    int count = 1;
    for (std::size_t back = 1; back <= std::min(depths.size(), kDepthsAveraged); ++back) {
        const Score score = depths[depths.size() - back].score;
        if (is_mate(score) || std::abs(score - last.score) > kWavering) break;
        sum += score;
        ++count;
    }
    last.score = sum / count;
    return last;
}

Evaluation search(Engine& engine, const Situation& situation, Effort effort,
                  const std::stop_token& stop) {
    const Position position = situation.position();
    if (const auto score = final_score(position)) return {.score = *score};
    // Players who go past fifty moves are not playing by that rule.
    Setup afresh = position.setup();
    const bool is_past = std::exchange(afresh.halfmove_clock, 0) >= kFiftyMovePlies;
    std::vector<Line> depths;
    const auto note = [&](const SearchResult& so_far) {
        if (!so_far.lines.empty()) depths.push_back(so_far.lines.front());
    };
    const SearchResult result = engine.analyse(
        {is_past ? Situation{*Position::from(afresh)} : situation, effort, 1, note}, stop);
    if (result.lines.empty()) return {};
    Line line = steadied(result.lines.front(), depths);
    if (line.moves.size() < kShortestLine && effort.nodes > kQuickLook.nodes &&
        line.score != kDraw) {
        // A move that was found at the last moment has no line yet to give a reason from.
        Situation sequel = situation;
        sequel.moves.insert(sequel.moves.end(), line.moves.begin(), line.moves.end());
        std::ranges::copy(search(engine, sequel, kQuickLook, stop).line,
                          std::back_inserter(line.moves));
    }
    return {for_side(position.turn(), line.score), std::move(line.moves)};
}

}  // namespace

// One round of looks, after the moves in doubt and mostly before them too.
struct Reviewer::Pass {
    Effort effort;
    // In points of win percentage.
    double least_swing;
    // In pawns. A fall for which the lines show more than this needs no closer look.
    int largest_loss;
    std::size_t longest_run;
    double done;  // The share of the work by its end.
    bool looks_before = true;
};

void look_along(Engine& engine, const ReviewRun& run, const std::stop_token& stop,
                const std::function<void(const ReviewProgress&)>& found) {
    const std::unique_ptr<Engine> fork = engine.fork();
    for (const auto& [position, situation, ends_the_game] : run.stops) {
        // An imported game may run on past a draw that nobody claimed.
        const auto look = ends_the_game ? evaluate : search;
        Evaluation evaluation = look(fork ? *fork : engine, situation, run.effort, stop);
        if (stop.stop_requested()) return;
        found({position, std::move(evaluation)});
    }
}

Reviewer::Reviewer(GameTree game)
    : game_(std::move(game)),
      nodes_(reviewed_nodes(game_)),
      positions_(nodes_.size()),
      nodes_spent_(nodes_.size()) {}

std::vector<ReviewRun> Reviewer::next_pass() {
    static constexpr std::array kPasses{
        Pass{kQuickLook, 0, kAny, 16, 0.14},
        Pass{kSecondLook, 3, kAny, 4, 0.45},
        Pass{kSecondLook, 3, kAny, 2, 0.5},
        Pass{kCloseLook, 9, 1, 2, 0.85},
        Pass{kCloseLook, 9, 1, 2, 0.92},
        // A great fall with nothing to show for it hides a tactic in the reply.
        Pass{kDeepestLook, 18, 0, 2, 1, false},
    };
    std::vector<ReviewRun> runs;
    while (runs.empty() && passes_begun_ < kPasses.size()) runs = plan(kPasses[passes_begun_++]);
    return runs;
}

ReviewProgress Reviewer::take(ReviewProgress found) {
    positions_[found.position] = found.evaluation;
    if (std::erase(awaited_, found.position) > 0) done_ += step_;
    found.done = std::min(done_, 1.0);
    return found;
}

Review Reviewer::finish(std::string engine) {
    // What a player found and the engine did not shows up the move before it.
    for (std::size_t place = nodes_.size() - 1; place > 0; --place) {
        const Move played = game_.node(nodes_[place]).move;
        if (drop_into(place) > -kClearlyBetter || played.is_null()) continue;
        Evaluation better = *positions_[place];
        better.line.insert(better.line.begin(), played);
        if (is_mate(better.score)) better.score += better.score > 0 ? -1 : 1;
        positions_[place - 1] = std::move(better);
    }
    return {std::move(engine), std::move(positions_)};
}

double Reviewer::drop_into(std::size_t place) const {
    const Color mover = game_.position_before(nodes_[place]).turn();
    const auto chances = [&](std::size_t at) {
        return win_percent(for_side(mover, positions_[at]->score));
    };
    return chances(place - 1) - chances(place);
}

int Reviewer::plain_loss_into(std::size_t place) const {
    const NodeId id = nodes_[place];
    const Point point = find_reason({game_.position_before(id), game_.node(id).move,
                                     *positions_[place - 1], *positions_[place]})
                            .point;
    return point.mate_in > 0
               ? kAny
               : std::min(point.haul.points, point.idea.ply == 0 && point.forced ? kAny : 1);
}

bool Reviewer::is_in_doubt(std::size_t place, const Pass& pass) const {
    if (place == 0 || place == nodes_.size()) return false;
    // No later move can show what a quick look at the last one has missed.
    if (place + 1 == nodes_.size() && pass.effort.nodes <= kCloseLook.nodes) return true;
    const double drop = drop_into(place);
    if (pass.largest_loss < kAny) {
        // A move that is far better than the engine saw will show up the one before it.
        if (drop <= -pass.least_swing / 2) return pass.looks_before;
        // The engine's own choice is never blamed, so it had better be right.
        const std::vector<Move>& best = positions_[place - 1]->line;
        if (!best.empty() && best.front() == game_.node(nodes_[place]).move)
            return pass.looks_before && is_fault(label_for(drop));
        return drop >= pass.least_swing && plain_loss_into(place) <= pass.largest_loss;
    }
    return std::abs(drop) >= pass.least_swing ||
           is_mate(positions_[place - 1]->score) != is_mate(positions_[place]->score);
}

std::vector<ReviewRun> Reviewer::plan(const Pass& pass) {
    std::vector<ReviewRun> runs;
    for (std::size_t place = nodes_.size(); place-- > 0;) {
        if (nodes_spent_[place] >= pass.effort.nodes) continue;
        if (positions_[place] && !is_in_doubt(place, pass) &&
            !(pass.looks_before && is_in_doubt(place + 1, pass)))
            continue;
        if (runs.empty() || runs.back().stops.size() == pass.longest_run ||
            awaited_.back() != place + 1) {
            runs.push_back({pass.effort, {}});
        }
        const bool is_won =
            game_.result() == Result::WhiteWins || game_.result() == Result::BlackWins;
        runs.back().stops.push_back(
            {place, Situation::of(game_, nodes_[place]), place + 1 == nodes_.size() && !is_won});
        nodes_spent_[place] = pass.effort.nodes;
        awaited_.push_back(place);
    }
    if (!runs.empty()) step_ = (pass.done - done_) / static_cast<double>(awaited_.size());
    return runs;
}

std::optional<Score> final_score(const Position& position) {
    const std::optional<Outcome> outcome = outcome_on_board(position);
    if (!outcome) return std::nullopt;
    return outcome->result == Result::Draw ? kDraw : for_side(position.turn(), mated_in(0));
}

Evaluation evaluate(Engine& engine, const Situation& situation, Effort effort,
                    const std::stop_token& stop) {
    return ends_in_a_draw(situation) ? Evaluation{} : search(engine, situation, effort, stop);
}

std::optional<Review> review_game(const GameTree& game, Engine& engine,
                                  const std::function<void(const ReviewProgress&)>& progress,
                                  const std::stop_token& stop, std::size_t threads) {
    Reviewer reviewer(game);
    std::mutex mutex;
    const auto take = [&](const ReviewProgress& found) {
        const std::scoped_lock lock(mutex);
        const ReviewProgress news = reviewer.take(found);
        if (progress) progress(news);
    };
    if (!engine.fork()) threads = 1;
    for (auto runs = reviewer.next_pass(); !runs.empty(); runs = reviewer.next_pass()) {
        in_parallel(runs.size(), threads,
                    [&](std::size_t index) { look_along(engine, runs[index], stop, take); });
        if (stop.stop_requested()) return std::nullopt;
    }
    return reviewer.finish(engine.name());
}

std::vector<NodeId> reviewed_nodes(const GameTree& game) {
    std::vector<NodeId> nodes = game.main_line();
    nodes.insert(nodes.begin(), kRootNode);
    return nodes;
}

}  // namespace madang::chess
