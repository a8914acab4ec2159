#include "games/chess/review/review.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/review/measures.hpp"

namespace madang::chess {
namespace {

// A smaller change of the win percentage is unlikely to become a fault on a closer look.
constexpr double kSwingWorthALook = 4;
constexpr double kQuickShareOfWork = 0.5;

std::size_t close_look_allowance(std::size_t positions) {
    return 8 + (positions / 6);
}

// Engines may go on searching in a position that has just occurred for the third time.
bool ends_in_a_draw(const Situation& situation) {
    Game game(situation.start);
    const auto play = [&](Move move) { return game.play(move); };
    return std::ranges::all_of(situation.moves, play) && game.result() == Result::Draw;
}

Evaluation search(Engine& engine, const Situation& situation, Effort effort,
                  const std::stop_token& stop) {
    const Position position = situation.position();
    if (const auto score = final_score(position)) return {.score = *score};
    ai::SearchResult result = engine.analyse({situation, effort}, stop);
    if (result.lines.empty()) return {};
    return {for_side(position.turn(), result.score), std::move(result.lines.front().moves)};
}

class Reviewer {
public:
    Reviewer(const GameTree& game, Engine& engine,
             const std::function<void(const ReviewProgress&)>& progress, std::stop_token stop)
        : game_(game),
          engine_(engine),
          progress_(progress),
          stop_(std::move(stop)),
          nodes_(reviewed_nodes(game)),
          positions_(nodes_.size()),
          looked_closely_(nodes_.size()) {}

    std::optional<Review> run() {
        look_at_everything();
        look_at_swings();
        if (stop_.stop_requested()) return std::nullopt;
        return Review{engine_.name(), std::move(positions_)};
    }

private:
    // Backwards, so that the engine's memory already holds what each move led to.
    void look_at_everything() {
        const std::size_t count = nodes_.size();
        for (std::size_t done = 1; done <= count && !stop_.stop_requested(); ++done) {
            look(count - done, kQuickLook, kQuickShareOfWork * fraction(done, count));
        }
    }

    // A closer look can move a swing to the neighbouring move, so the next is chosen afresh.
    void look_at_swings() {
        const std::size_t allowance = close_look_allowance(nodes_.size());
        for (std::size_t done = 1; done <= allowance && !stop_.stop_requested(); ++done) {
            const std::optional<std::size_t> index = most_doubtful_position();
            if (!index) return;
            looked_closely_[*index] = true;
            look(*index, kCloseLook, std::lerp(kQuickShareOfWork, 1, fraction(done, allowance)));
        }
    }

    // One end of the largest swing that has not had a close look at both; the later end first.
    [[nodiscard]] std::optional<std::size_t> most_doubtful_position() const {
        std::optional<std::size_t> choice;
        double largest = kSwingWorthALook;
        for (std::size_t after = 1; after < positions_.size(); ++after) {
            const std::size_t before = after - 1;
            const double swing = std::abs(win_percent(positions_[after]->score) -
                                          win_percent(positions_[before]->score));
            if (swing <= largest || (looked_closely_[before] && looked_closely_[after])) continue;
            largest = swing;
            choice = looked_closely_[after] ? before : after;
        }
        return choice;
    }

    void look(std::size_t index, Effort effort, double done) {
        const Situation situation = Situation::of(game_, nodes_[index]);
        // An imported game may run on past a draw that nobody claimed.
        const bool last = index + 1 == nodes_.size();
        positions_[index] = (last ? evaluate : search)(engine_, situation, effort, stop_);
        if (progress_ && !stop_.stop_requested()) progress_({index, *positions_[index], done});
    }

    static double fraction(std::size_t part, std::size_t whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    }

    const GameTree& game_;
    Engine& engine_;
    const std::function<void(const ReviewProgress&)>& progress_;
    std::stop_token stop_;
    std::vector<NodeId> nodes_;
    std::vector<std::optional<Evaluation>> positions_;
    std::vector<bool> looked_closely_;
};

}  // namespace

std::optional<ai::Score> final_score(const Position& position) {
    const std::optional<Outcome> outcome = outcome_on_board(position);
    if (!outcome) return std::nullopt;
    return outcome->result == Result::Draw ? ai::kDraw : for_side(position.turn(), ai::mated_in(0));
}

Evaluation evaluate(Engine& engine, const Situation& situation, Effort effort,
                    const std::stop_token& stop) {
    return ends_in_a_draw(situation) ? Evaluation{} : search(engine, situation, effort, stop);
}

std::optional<Review> review_game(const GameTree& game, Engine& engine,
                                  const std::function<void(const ReviewProgress&)>& progress,
                                  const std::stop_token& stop) {
    return Reviewer(game, engine, progress, stop).run();
}

std::vector<NodeId> reviewed_nodes(const GameTree& game) {
    std::vector<NodeId> nodes = game.main_line();
    nodes.insert(nodes.begin(), kRootNode);
    return nodes;
}

}  // namespace madang::chess
