// A recorded game: tags, and a tree of moves with their annotations. It is a plain value. A node's
// first child continues its line and the others are variations.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/rules/game.hpp"

namespace madang::chess {

// Stays valid until that node is removed, and in copies of the tree.
using NodeId = std::size_t;
inline constexpr NodeId kRootNode = 0;

// A Numeric Annotation Glyph: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?", 6 "?!".
using Nag = std::uint8_t;

// A [%eval], from White's side.
struct RecordedEval {
    int value = 0;  // Centipawns, or moves to mate.
    bool is_mate = false;
    int depth = 0;  // 0 when not given.

    bool operator==(const RecordedEval&) const = default;
};

struct Annotation {
    std::string comment;         // After the move; on the root, before the first move.
    std::string comment_before;  // Opens a variation.
    std::string commands;        // Other embedded commands, such as "[%cal Ge2e4]", as read.
    std::vector<Nag> nags;
    std::optional<std::chrono::milliseconds> clock;  // The mover's time left.
    std::optional<RecordedEval> eval;

    bool operator==(const Annotation&) const = default;
};

struct Node {
    Position position;  // After the move.
    Move move{};        // Null on the root, and for a pass.
    NodeId parent = kRootNode;
    std::vector<NodeId> children;
    Annotation annotation;
};

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

// A GameTree does not keep these as tags: they follow from its result and start position.
inline constexpr std::array<std::string_view, 4> kDerivedTags{"Result", "SetUp", "FEN", "Variant"};

constexpr bool is_derived_tag(std::string_view name) {
    return std::ranges::count(kDerivedTags, name) != 0;
}

class GameTree {
public:
    explicit GameTree(const Position& start = {});
    // The game's moves and result.
    explicit GameTree(const Game& game);

    // A lesson's picture that is no playable position, such as a knight alone. It has tags and
    // text but no moves, and start() says nothing about it.
    [[nodiscard]] const std::optional<Setup>& diagram() const { return diagram_; }
    void set_diagram(const Setup& setup) { diagram_ = setup; }

    [[nodiscard]] const Position& start() const { return node(kRootNode).position; }
    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
    [[nodiscard]] Annotation& annotation(NodeId id) { return nodes_[id].annotation; }
    // The position in which the node's move was played.
    [[nodiscard]] const Position& position_before(NodeId id) const {
        return node(node(id).parent).position;
    }
    // Every id is below this.
    [[nodiscard]] std::size_t id_limit() const { return nodes_.size(); }

    // These leave out the root.
    [[nodiscard]] std::vector<NodeId> main_line() const { return path_to(line_end(kRootNode)); }
    [[nodiscard]] std::vector<NodeId> path_to(NodeId id) const;
    // Where following first children from `id` leads.
    [[nodiscard]] NodeId line_end(NodeId id) const;

    // The child with that legal move, which is added as the last variation if it is new.
    NodeId play(NodeId parent, Move move);
    // Always a new child, as a file may give the same move twice with different notes.
    NodeId append(NodeId parent, Move move);
    // A variation that repeats the node's move, so as to go on where its line ends. It is added if
    // there is none. The root is its own.
    NodeId twin_of(NodeId id);
    // Swaps the innermost variation holding `id` with the line it branches from.
    void promote(NodeId id);
    void make_main_line(NodeId id);
    // Removes the node, which is not the root, and all that follows it.
    void remove(NodeId id);

    [[nodiscard]] const std::vector<Tag>& tags() const { return tags_; }
    // Empty when there is no such tag.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
    void set_tag(std::string_view name, std::string value);

    [[nodiscard]] Result result() const { return result_; }
    void set_result(Result result) { result_ = result; }

private:
    [[nodiscard]] bool is_first_child(NodeId id) const;
    void move_to_front(NodeId id);

    std::vector<Node> nodes_;
    std::vector<Tag> tags_;
    std::optional<Setup> diagram_;
    Result result_ = Result::Unfinished;
};

// What a FEN of that node would say, also for a diagram.
inline Setup setup_at(const GameTree& game, NodeId id) {
    return game.diagram() ? *game.diagram() : game.node(id).position.setup();
}

}  // namespace madang::chess
