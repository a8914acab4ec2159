// A review is what an engine thinks of each position on a game's main line. Labels, sentences and
// accuracy all follow from it (verdict.hpp), so it is the only part that is slow or stored.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/parallel.hpp"
#include "games/chess/engines/engine.hpp"

namespace madang::chess {

// Nearly four times the longest game ever played.
inline constexpr std::size_t kMaxReviewPlies = 2'000;

inline constexpr Effort kCloseLook{.nodes = 110'000, .time = 150ms};

struct Evaluation {
    Score score = kDraw;     // From White's side.
    std::vector<Move> line;  // Best play from here; empty when the game is over.

    bool operator==(const Evaluation&) const = default;
};

struct Review {
    std::string engine;
    // The start and then the position after each move. Only a review under way has gaps, but one
    // may end before its game does.
    std::vector<std::optional<Evaluation>> positions;

    bool operator==(const Review&) const = default;
};

struct ReviewProgress {
    // The one that has just been evaluated, perhaps not for the first time.
    std::size_t position = 0;
    Evaluation evaluation;
    double done = 0;  // From 0 to 1.
};

// White's score when the game is over on the board.
std::optional<Score> final_score(const Position& position);

// A position in which a game played here would be over is not searched.
Evaluation evaluate(Engine& engine, const Situation& situation, Effort effort,
                    const std::stop_token& stop = {});

// Neighbouring positions, the last first, for one engine, which remembers what each move led to.
struct ReviewRun {
    struct Stop {
        std::size_t position;
        Situation situation;
        bool ends_the_game;
    };

    Effort effort;
    std::vector<Stop> stops;
};

// Each run gets a fresh engine, so it does not matter which core takes it, or when.
void look_along(Engine& engine, const ReviewRun& run, const std::stop_token& stop,
                const std::function<void(const ReviewProgress&)>& found);

// Decides where to look: quickly at every position, then closer around each move that may be a
// fault. It goes in passes, and the runs of a pass may be made at once.
class Reviewer {
public:
    explicit Reviewer(GameTree game);

    // Once the last pass is complete. Empty when the review is.
    std::vector<ReviewRun> next_pass();
    // What look_along() found. Returns it with the share that is done.
    ReviewProgress take(ReviewProgress found);
    [[nodiscard]] bool is_pass_complete() const { return awaited_.empty(); }
    Review finish(std::string engine);

private:
    struct Pass;

    [[nodiscard]] double drop_into(std::size_t place) const;
    [[nodiscard]] int plain_loss_into(std::size_t place) const;
    [[nodiscard]] bool is_in_doubt(std::size_t place, const Pass& pass) const;
    std::vector<ReviewRun> plan(const Pass& pass);

    GameTree game_;
    std::vector<NodeId> nodes_;
    std::vector<std::optional<Evaluation>> positions_;
    std::vector<std::uint64_t> nodes_spent_;
    std::size_t passes_begun_ = 0;
    std::vector<std::size_t> awaited_;
    double done_ = 0;
    double step_ = 0;
};

// A whole review, whose result does not depend on the number of threads. `progress` is called on
// one of them at a time. Nothing if it was stopped.
std::optional<Review> review_game(const GameTree& game, Engine& engine,
                                  const std::function<void(const ReviewProgress&)>& progress = {},
                                  const std::stop_token& stop = {},
                                  std::size_t threads = core_count());

// The root and the main line: the nodes that Review::positions stand for.
std::vector<NodeId> reviewed_nodes(const GameTree& game);

}  // namespace madang::chess
