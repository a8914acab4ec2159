#include "games/chess/session/tree_merge.hpp"

#include <ranges>

#include "games/chess/notation/annotation.hpp"

namespace madang::chess {
namespace {

// The child of `parent` in `tree` that stands for `id` in `other`. A move may be given twice, so it
// is the one that has as many twins before it.
std::optional<NodeId> counterpart(const GameTree& tree, NodeId parent, const GameTree& other,
                                  NodeId id) {
    const Move move = other.node(id).move;
    int twins = 0;
    for (const NodeId sibling : other.node(other.node(id).parent).children) {
        if (sibling == id) break;
        if (other.node(sibling).move == move) ++twins;
    }
    for (const NodeId child : tree.node(parent).children) {
        if (tree.node(child).move == move && twins-- == 0) return child;
    }
    return std::nullopt;
}

void merge_comment(std::string& mine, const std::string& base, const std::string& theirs) {
    if (theirs == base || mine.find(theirs) != std::string::npos) return;
    if (mine == base || theirs.find(mine) != std::string::npos) mine.clear();
    append_words(mine, theirs);
}

}  // namespace

void merge_additions(GameTree& mine, const GameTree& base, const GameTree& theirs) {
    // Parents come before their children. All of these go by ids in `theirs`.
    std::vector<NodeId> order{kRootNode};
    std::vector<std::optional<NodeId>> in_base(theirs.id_limit());
    in_base[kRootNode] = kRootNode;
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::optional<NodeId> parent = in_base[order[next]];
        for (const NodeId child : theirs.node(order[next]).children) {
            if (parent) in_base[child] = counterpart(base, *parent, theirs, child);
            order.push_back(child);
        }
    }
    const auto old_comment = [&](NodeId id) {
        return in_base[id] ? base.node(*in_base[id]).annotation.comment : std::string();
    };

    // What they left alone is passed over, so a line deleted here stays deleted.
    std::vector<bool> leads_to_news(theirs.id_limit());
    for (const NodeId id : std::views::reverse(order)) {
        const bool is_news = !in_base[id] || theirs.node(id).annotation.comment != old_comment(id);
        if (is_news || leads_to_news[id])
            leads_to_news[id] = leads_to_news[theirs.node(id).parent] = true;
    }

    std::vector<NodeId> in_mine(theirs.id_limit(), kRootNode);
    for (const NodeId id : order) {
        if (!leads_to_news[id]) continue;
        const Node& node = theirs.node(id);
        const auto found =
            id == kRootNode ? id : counterpart(mine, in_mine[node.parent], theirs, id);
        in_mine[id] = found ? *found : mine.append(in_mine[node.parent], node.move);
        if (!found) mine.annotation(in_mine[id]) = node.annotation;
        merge_comment(mine.annotation(in_mine[id]).comment, old_comment(id),
                      node.annotation.comment);
    }
}

}  // namespace madang::chess
