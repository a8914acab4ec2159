#include "games/chess/text/openings.hpp"

#include <unordered_map>

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

std::unordered_map<Key, const Opening*> index_by_position() {
    std::unordered_map<Key, const Opening*> index;
    for (const Opening& opening : all_openings()) {
        Position position;
        std::string_view rest = opening.moves;
        while (!rest.empty()) position.play(parse_move(position, take_word(rest)).value());
        index.emplace(position.key(), &opening);
    }
    return index;
}

}  // namespace

const Opening* opening_at(const Position& position) {
    static const auto index = index_by_position();
    const auto found = index.find(position.key());
    return found == index.end() ? nullptr : found->second;
}

const Opening* opening_of(std::span<const Position> positions) {
    for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
        if (const Opening* opening = opening_at(*position)) return opening;
    }
    return nullptr;
}

const Opening* opening_of(const GameTree& game, NodeId id) {
    while (id != kRootNode && opening_at(game.node(id).position) == nullptr)
        id = game.node(id).parent;
    return opening_at(game.node(id).position);
}

}  // namespace madang::chess
