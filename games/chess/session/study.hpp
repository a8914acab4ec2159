// What the analysis board works on: a game with its variations, the move being looked at, and the
// review of the main line. When the main line changes, the review keeps the part that still fits.
#pragma once

#include <functional>

#include "games/chess/coach/review/verdict.hpp"

namespace madang::chess {

class Study {
public:
    explicit Study(GameTree game, Review review = {});

    // Called after each change that is worth saving.
    void on_change(std::function<void()> action) { on_change_ = std::move(action); }

    [[nodiscard]] const GameTree& game() const { return game_; }
    // Changes whenever the game does.
    [[nodiscard]] int revision() const { return revision_; }
    // The root and the main line.
    [[nodiscard]] const std::vector<NodeId>& line() const { return line_; }
    // Its place in line(); nothing in a variation.
    [[nodiscard]] std::optional<std::size_t> place_of(NodeId id) const { return places_[id]; }

    [[nodiscard]] NodeId current() const { return current_; }
    [[nodiscard]] const Node& node() const { return game_.node(current_); }
    // Of the current move. A variation counts as the move that it branches from.
    [[nodiscard]] std::size_t place_on_line() const;
    void go_to(NodeId id) { current_ = id; }
    // Along the current line; negative is back.
    void step(int moves);
    // To the next or the previous alternative to the current move.
    void switch_variation(int direction);

    // Adds the legal moves after `from`, where they are new, and goes to the first of them. After a
    // game's result, they are a variation.
    void play(NodeId from, const std::vector<Move>& moves);
    void promote(NodeId id);
    void make_main_line(NodeId id);
    void remove(NodeId id);
    void set_comment(NodeId id, std::string_view text);
    // Takes in what another window has added to `base`. It does not count as a change.
    void absorb(const GameTree& base, const GameTree& theirs);

    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] bool review_finished() const { return !review_.engine.empty(); }
    [[nodiscard]] const Verdicts& verdicts() const { return verdicts_; }
    [[nodiscard]] const PlayerSummary& summary(Color side) const { return summaries_[side]; }
    // Null where the review has nothing to say.
    [[nodiscard]] const Evaluation* evaluation_at(NodeId id) const;
    [[nodiscard]] const Verdict* verdict_at(NodeId id) const;
    [[nodiscard]] std::vector<NodeId> mistakes(Color side) const;

    void begin_review();
    void add_to_review(const ReviewProgress& progress);
    void finish_review(Review review);

private:
    void edited();
    void follow_game();
    void index_main_line();
    void judge();

    GameTree game_;
    NodeId current_ = kRootNode;
    int revision_ = 0;
    std::vector<NodeId> line_;
    std::vector<std::optional<std::size_t>> places_;
    Review review_;
    Verdicts verdicts_;
    ByColor<PlayerSummary> summaries_{};
    std::function<void()> on_change_ = [] {};
};

}  // namespace madang::chess
