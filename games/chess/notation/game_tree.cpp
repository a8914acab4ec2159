#include "games/chess/notation/game_tree.hpp"

#include <algorithm>

namespace madang::chess {

GameTree::GameTree(const Position& start) {
    nodes_.push_back({start, Move{}, kRootNode, {}, {}});
}

GameTree::GameTree(const Game& game) : GameTree(game.start()) {
    NodeId last = kRootNode;
    for (const Move move : game.moves()) last = append(last, move);
    result_ = game.result();
}

std::vector<NodeId> GameTree::path_to(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != kRootNode; id = node(id).parent) path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

NodeId GameTree::line_end(NodeId id) const {
    while (!node(id).children.empty()) id = node(id).children.front();
    return id;
}

NodeId GameTree::play(NodeId parent, Move move) {
    for (const NodeId child : node(parent).children) {
        if (node(child).move == move) return child;
    }
    return append(parent, move);
}

NodeId GameTree::append(NodeId parent, Move move) {
    const NodeId id = nodes_.size();
    nodes_.push_back({node(parent).position.after(move), move, parent, {}, {}});
    nodes_[parent].children.push_back(id);
    return id;
}

NodeId GameTree::twin_of(NodeId id) {
    if (id == kRootNode) return id;
    for (const NodeId sibling : node(node(id).parent).children) {
        if (sibling != id && node(sibling).move == node(id).move) return sibling;
    }
    return append(node(id).parent, node(id).move);
}

void GameTree::promote(NodeId id) {
    while (id != kRootNode && is_first_child(id)) id = node(id).parent;
    if (id != kRootNode) move_to_front(id);
}

void GameTree::make_main_line(NodeId id) {
    for (; id != kRootNode; id = node(id).parent) move_to_front(id);
}

void GameTree::remove(NodeId id) {
    assert(id != kRootNode);
    // The nodes stay in place, unreachable, so that no other id changes.
    std::erase(nodes_[node(id).parent].children, id);
}

std::string_view GameTree::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags_, name, &Tag::name);
    return found == tags_.end() ? std::string_view() : found->value;
}

void GameTree::set_tag(std::string_view name, std::string value) {
    if (const auto found = std::ranges::find(tags_, name, &Tag::name); found != tags_.end()) {
        found->value = std::move(value);
    } else {
        tags_.push_back({std::string(name), std::move(value)});
    }
}

bool GameTree::is_first_child(NodeId id) const {
    const std::vector<NodeId>& siblings = node(node(id).parent).children;
    return !siblings.empty() && siblings.front() == id;
}

void GameTree::move_to_front(NodeId id) {
    std::vector<NodeId>& siblings = nodes_[node(id).parent].children;
    const auto place = std::ranges::find(siblings, id);
    assert(place != siblings.end());
    std::rotate(siblings.begin(), place, place + 1);
}

}  // namespace madang::chess
