#include "games/chess/openings/repertoire/repertoire.hpp"

#include <set>
#include <unordered_set>

#include "games/chess/notation/san.hpp"
#include "games/chess/openings/repertoire/titles.hpp"

namespace madang::chess {
namespace {

using Reached = std::unordered_set<Key>;

void join_once(std::string& text, const std::string& more) {
    if (text.find(more) == std::string::npos) text += (text.empty() ? "" : " ") + more;
}

void merge_into(Annotation& all, const Annotation& one) {
    join_once(all.comment, one.comment);
    join_once(all.comment_before, one.comment_before);
    join_once(all.commands, one.commands);
    for (const Nag nag : one.nags) {
        if (std::ranges::count(all.nags, nag) == 0) all.nags.push_back(nag);
    }
}

// A repertoire has no chapter to keep an introduction in, so that goes before the first move.
Annotation annotation_to_keep(const GameTree& lines, NodeId id) {
    Annotation kept;
    if (const Node& root = lines.node(kRootNode); id == root.children.front())
        kept.comment_before = root.annotation.comment;
    merge_into(kept, lines.node(id).annotation);
    return kept;
}

// Continues `tree` from `from`, level by level, through the positions that are not yet reached.
void grow(const Repertoire& all, GameTree& tree, NodeId from, Reached& reached) {
    for (NodeId id = from; id < tree.id_limit(); ++id) {
        const Position position = tree.node(id).position;
        if (!reached.insert(position.key()).second) continue;
        for (const PreparedMove& each : all.at(position))
            tree.annotation(tree.append(id, each.move)) = each.annotation();
    }
}

}  // namespace

bool is_warning(const Annotation& annotation) {
    return std::ranges::any_of(annotation.nags, [](Nag nag) { return nag == 2 || nag == 4; });
}

Annotation PreparedMove::annotation() const {
    Annotation all;
    for (const Backer& backer : backers) merge_into(all, backer.annotation);
    return all;
}

void Repertoire::add(const GameTree& lines, EditId edit, std::optional<int> place) {
    const auto junction_at = [this](const Position& position, bool is_left) -> Junction& {
        const auto [entry, is_made] =
            junctions.try_emplace(position.key(), Junction{position, junctions_made, is_left});
        junctions_made += is_made ? 1 : 0;
        return entry->second;
    };
    const std::string title = title_command(lines);
    std::vector<bool> is_new(lines.id_limit());
    for (const NodeId id : moves_of(lines)) {
        const Node& node = lines.node(id);
        std::vector<PreparedMove>& moves = junction_at(lines.position_before(id), true).moves;
        auto known = std::ranges::find(moves, node.move, &PreparedMove::move);
        if (known == moves.end()) {
            if (place && id == lines.node(kRootNode).children.front() && *place < std::ssize(moves))
                known = moves.begin() + *place;
            known = moves.insert(known, PreparedMove{node.move, {}});
            ++junction_at(node.position, false).ways_in;
            ++size;
            is_new[id] = true;
        }
        if (known->backers.empty() || known->backers.back().edit != edit)
            known->backers.push_back({edit, {}});
        Annotation& annotation = known->backers.back().annotation;
        merge_into(annotation, annotation_to_keep(lines, id));
        if (is_new[id] && !is_new[node.parent]) join_once(annotation.commands, title);
    }
}

void Repertoire::withdraw(const GameTree& lines, std::span<const EditId> edits) {
    for (const NodeId id : moves_of(lines)) {
        const Node& node = lines.node(id);
        const auto from = junctions.find(lines.position_before(id).key());
        if (from == junctions.end()) continue;
        std::vector<PreparedMove>& moves = from->second.moves;
        const auto known = std::ranges::find(moves, node.move, &PreparedMove::move);
        if (known == moves.end()) continue;
        std::erase_if(known->backers, [edits](const PreparedMove::Backer& backer) {
            return std::ranges::count(edits, backer.edit) > 0;
        });
        if (!known->backers.empty()) continue;
        moves.erase(known);
        const auto to = junctions.find(node.position.key());
        --to->second.ways_in;
        --size;
        for (const auto& left : {from, to}) {
            if (left->second.ways_in == 0 && left->second.moves.empty()) junctions.erase(left);
        }
    }
}

std::span<const PreparedMove> Repertoire::at(const Position& position) const {
    const auto found = junctions.find(position.key());
    return found == junctions.end() ? std::span<const PreparedMove>() : found->second.moves;
}

std::vector<PreparedMove> Repertoire::choices_at(const Position& position) const {
    std::vector<PreparedMove> choices;
    std::ranges::remove_copy_if(at(position), std::back_inserter(choices),
                                &PreparedMove::is_warning);
    return choices;
}

const PreparedMove* Repertoire::find(const Position& position, Move move) const {
    const std::span<const PreparedMove> moves = at(position);
    const auto found = std::ranges::find(moves, move, &PreparedMove::move);
    return found == moves.end() ? nullptr : &*found;
}

bool Repertoire::holds(const GameTree& lines) const {
    return std::ranges::all_of(moves_of(lines), [&](NodeId id) {
        const PreparedMove* known = find(lines.position_before(id), lines.node(id).move);
        if (known == nullptr) return false;
        Annotation merged = known->annotation();
        merge_into(merged, annotation_to_keep(lines, id));
        return merged == known->annotation();
    });
}

std::vector<EditId> Repertoire::backers_of(std::span<const GameTree> lines) const {
    std::set<EditId> edits;
    for (const GameTree& tree : lines) {
        for (const NodeId id : moves_of(tree)) {
            const PreparedMove* known = find(tree.position_before(id), tree.node(id).move);
            if (known == nullptr) continue;
            for (const PreparedMove::Backer& backer : known->backers) edits.insert(backer.edit);
        }
    }
    return {edits.begin(), edits.end()};
}

GameTree Repertoire::hanging_on(const Position& position, Move move) const {
    std::vector<Position> pending{position};
    for (const auto& [key, junction] : junctions) {
        if (junction.began_lines || junction.ways_in == 0) pending.push_back(junction.position);
    }
    Reached without_it(junctions.size());
    while (!pending.empty()) {
        const Position next = pending.back();
        pending.pop_back();
        if (!without_it.insert(next.key()).second) continue;
        for (const PreparedMove& each : at(next)) {
            if (next.key() != position.key() || each.move != move)
                pending.push_back(next.after(each.move));
        }
    }
    GameTree tree(position);
    const NodeId first = tree.append(kRootNode, move);
    if (const PreparedMove* known = find(position, move))
        tree.annotation(first) = known->annotation();
    grow(*this, tree, first, without_it);
    return tree;
}

std::vector<GameTree> Repertoire::chapters() const {
    const Key normal = Position().key();
    std::vector<GameTree> trees;
    Reached reached(junctions.size());
    // What is left after the first round is a line that comes round to its own start.
    for (const bool any : {false, true}) {
        if (reached.size() == junctions.size()) break;
        std::map<int, const Junction*> starts;
        for (const auto& [key, junction] : junctions) {
            if (any || key == normal || junction.ways_in == 0)
                starts[key == normal ? -1 : junction.age] = &junction;
        }
        for (const auto& [age, start] : starts) {
            if (reached.contains(start->position.key()) || start->moves.empty()) continue;
            grow(*this, trees.emplace_back(age < 0 ? Position() : start->position), kRootNode,
                 reached);
        }
    }
    return trees;
}

Game game_to(const GameTree& tree, NodeId id) {
    Game game(tree.start());
    for (const NodeId step : tree.path_to(id)) {
        game.overrule(std::nullopt);
        if (!game.play(tree.node(step).move)) game = Game(tree.node(step).position);
    }
    return game;
}

std::string last_moves(const Game& game, std::size_t count) {
    const std::span moves = std::span(game.moves()).last(std::min(count, game.moves().size()));
    return to_san_line(game.positions()[game.moves().size() - moves.size()],
                       {moves.begin(), moves.end()});
}

std::vector<NodeId> moves_of(const GameTree& tree) {
    std::vector<NodeId> nodes{kRootNode};
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        for (const NodeId child : tree.node(nodes[at]).children) {
            if (!tree.node(child).move.is_null()) nodes.push_back(child);
        }
    }
    nodes.erase(nodes.begin());
    return nodes;
}

}  // namespace madang::chess
