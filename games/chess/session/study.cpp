#include "games/chess/session/study.hpp"

#include <algorithm>

#include "games/chess/notation/annotation.hpp"
#include "games/chess/session/tree_merge.hpp"

namespace madang::chess {
namespace {

template <typename T>
const T* entry(const std::vector<std::optional<T>>& entries, std::optional<std::size_t> place) {
    return place && *place < entries.size() && entries[*place] ? &*entries[*place] : nullptr;
}

}  // namespace

Study::Study(GameTree game, Review review) : game_(std::move(game)), review_(std::move(review)) {
    index_main_line();
    judge();
}

std::size_t Study::place_on_line() const {
    NodeId id = current_;
    while (!place_of(id)) id = game_.node(id).parent;
    return *place_of(id);
}

void Study::step(int moves) {
    for (; moves < 0 && current_ != kRootNode; ++moves) current_ = node().parent;
    for (; moves > 0 && !node().children.empty(); --moves) current_ = node().children.front();
}

void Study::switch_variation(int direction) {
    if (current_ == kRootNode) return;
    const std::vector<NodeId>& choices = game_.node(node().parent).children;
    const auto place = std::ranges::find(choices, current_) - choices.begin();
    const auto next = (place + direction + std::ssize(choices)) % std::ssize(choices);
    current_ = choices[static_cast<std::size_t>(next)];
}

void Study::play(NodeId from, const std::vector<Move>& moves) {
    const std::size_t nodes_before = game_.id_limit();
    if (from == line_.back() && game_.result() != Result::Unfinished) from = game_.twin_of(from);
    current_ = game_.play(from, moves.front());
    for (const Move move : moves) from = game_.play(from, move);
    if (game_.id_limit() != nodes_before) edited();
}

void Study::promote(NodeId id) {
    game_.promote(id);
    edited();
}

void Study::make_main_line(NodeId id) {
    game_.make_main_line(id);
    edited();
}

void Study::remove(NodeId id) {
    if (std::ranges::count(game_.path_to(current_), id) != 0) current_ = game_.node(id).parent;
    game_.remove(id);
    edited();
}

void Study::set_comment(NodeId id, std::string_view text) {
    game_.annotation(id).comment.clear();
    append_words(game_.annotation(id).comment, text);
    edited();
}

void Study::absorb(const GameTree& base, const GameTree& theirs) {
    const std::vector<NodeId> path = game_.path_to(current_);
    merge_changes(game_, base, theirs);
    current_ = kRootNode;
    for (const NodeId id : path) {
        if (std::ranges::count(game_.node(current_).children, id) == 0) break;
        current_ = id;
    }
    follow_game();
}

const Evaluation* Study::evaluation_at(NodeId id) const {
    return entry(review_.positions, place_of(id));
}

const Verdict* Study::verdict_at(NodeId id) const {
    return entry(verdicts_, place_of(id));
}

std::vector<NodeId> Study::mistakes(Color side) const {
    std::vector<NodeId> nodes;
    for (const std::size_t place : find_mistakes(game_, verdicts_, side)) {
        if (!review_.positions[place - 1]->line.empty()) nodes.push_back(line_[place]);
    }
    return nodes;
}

void Study::begin_review() {
    review_ = {};
    review_.positions.resize(line_.size());
    judge();
}

void Study::add_to_review(const ReviewProgress& progress) {
    if (progress.position >= review_.positions.size()) return;
    review_.positions[progress.position] = progress.evaluation;
    for (std::size_t place = progress.position;
         place < std::min(progress.position + 2, verdicts_.size()); ++place) {
        verdicts_[place] = judge_node(game_, line_[place], review_, place);
    }
    summaries_ = summarise(game_, review_, verdicts_);
}

void Study::finish_review(Review review) {
    review.positions.resize(review_.positions.size());
    const auto heard = std::exchange(review_, std::move(review)).positions;
    // Most were judged as they came. To find every reason again would stall a frame.
    for (std::size_t place = 1; place < heard.size(); ++place) {
        if (heard[place - 1] != review_.positions[place - 1] ||
            heard[place] != review_.positions[place])
            verdicts_[place] = judge_node(game_, line_[place], review_, place);
    }
    summaries_ = summarise(game_, review_, verdicts_);
    on_change_();
}

void Study::edited() {
    follow_game();
    on_change_();
}

void Study::follow_game() {
    const std::vector<NodeId> old_line = std::move(line_);
    index_main_line();
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(line_, old_line).in1 - line_.begin());
    review_.positions.resize(std::min(shared, review_.positions.size()));
    verdicts_.resize(review_.positions.size());
    summaries_ = summarise(game_, review_, verdicts_);
    ++revision_;
}

void Study::index_main_line() {
    line_ = reviewed_nodes(game_);
    places_.assign(game_.id_limit(), std::nullopt);
    for (std::size_t place = 0; place < line_.size(); ++place) places_[line_[place]] = place;
}

void Study::judge() {
    verdicts_ = judge_game(game_, review_);
    summaries_ = summarise(game_, review_, verdicts_);
}

}  // namespace madang::chess
