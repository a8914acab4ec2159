#pragma once

#include "engine/core/random.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/rules/movegen.hpp"
#include "tests/games/chess/lines.hpp"

namespace madang::chess {

// So many half-moves of short random variations, all after 1. e4.
inline std::string large_lines(std::size_t moves) {
    Random random(1);
    GameTree tree;
    NodeId node = tree.play(kRootNode, read_line({}, "e4")[0]);
    while (tree.id_limit() <= moves) {
        const MoveList legal = legal_moves(tree.node(node).position);
        if (!legal.empty())
            node = tree.play(node, legal[random.below(static_cast<int>(legal.size()))]);
        if (legal.empty() || random.below(6) == 0)
            node = 1 + random.below(static_cast<int>(tree.id_limit()) - 1);
    }
    return to_pgn(tree);
}

}  // namespace madang::chess
