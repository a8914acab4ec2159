#include <rapidcheck.h>

#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/uci.hpp"
#include "tests/games/chess/rules/positions.hpp"
#include "tests/support/catch.hpp"

using namespace madang;
using namespace madang::chess;

namespace {

// RapidCheck chooses the seeds, and prints one that fails.
void check_seeds(const std::function<bool(std::uint64_t)>& holds) {
    CHECK(rc::check([&](std::uint64_t seed) { return holds(seed); }));
}

void check_positions(const std::function<bool(const Position&)>& holds) {
    check_seeds([&](std::uint64_t seed) {
        return std::ranges::all_of(random_game(seed).positions(), holds);
    });
}

void annotate(Annotation& annotation, Random& random) {
    constexpr std::array kWords{"좋은",  "idea;", "100%", "%", "[Event",
                                "\"x\"", "(sic)", "1-0",  "$1"};
    for (int words = random.below(30); words > 0; --words) {
        annotation.comment += std::string(random.pick(kWords)) + (words > 1 ? " " : "");
    }
    annotation.nags = {random.below(Nag{255})};
    annotation.clock = std::chrono::milliseconds(random.below(10'000'000));
    annotation.eval = RecordedEval{random.below(600) - 300, random.below(2) == 0, random.below(3)};
}

GameTree random_tree(std::uint64_t seed) {
    Random random(seed);
    GameTree tree(random_game(seed));
    tree.set_tag("White", R"(O"Neil \ "] 백)");
    for (int added = 0; added < 40; ++added) {
        const NodeId parent = random.below(tree.id_limit());
        const MoveList moves = legal_moves(tree.node(parent).position);
        if (!moves.empty())
            annotate(tree.annotation(tree.append(parent, random.pick(moves))), random);
    }
    return tree;
}

bool same_below(const GameTree& a, NodeId in_a, const GameTree& b, NodeId in_b) {
    return a.node(in_a).position == b.node(in_b).position &&
           a.node(in_a).annotation == b.node(in_b).annotation &&
           std::ranges::equal(a.node(in_a).children, b.node(in_b).children,
                              [&](NodeId x, NodeId y) { return same_below(a, x, b, y); });
}

}  // namespace

TEST_CASE("undoing a game's moves retraces its positions") {
    check_seeds([](std::uint64_t seed) {
        Game game = random_game(seed);
        while (!game.moves().empty()) {
            const Position reached = game.position();
            const Move last = game.moves().back();
            if (!game.undo() || game.is_over() || game.position().after(last) != reached)
                return false;
        }
        return game.position() == game.start();
    });
}

TEST_CASE("a position read from its FEN equals the one played, keys and pins included") {
    check_positions([](const Position& p) { return position_of(to_fen(p), p.variant()) == p; });
}

TEST_CASE("every legal move survives SAN and UCI") {
    check_positions([](const Position& position) {
        return std::ranges::all_of(legal_moves(position), [&](Move move) {
            const std::string uci = to_uci(move, position.variant());
            return parse_move(position, to_san(position, move)) == move &&
                   parse_move(position, uci) == move && parse_uci(position, uci) == move;
        });
    });
}

TEST_CASE("noisy and quiet moves divide the legal moves between them") {
    check_positions([](const Position& position) {
        const MoveList all = legal_moves(position);
        const MoveList noisy = legal_moves(position, MoveSet::Noisy);
        const MoveList quiet = legal_moves(position, MoveSet::Quiet);
        return noisy.size() + quiet.size() == all.size() &&
               std::ranges::all_of(all, [&](Move move) {
                   const bool is_noisy =
                       position.is_capture(move) || move.kind() == MoveKind::Promotion;
                   return (is_noisy ? noisy : quiet).contains(move);
               });
    });
}

TEST_CASE("an annotated game with variations survives PGN") {
    check_seeds([](std::uint64_t seed) {
        const GameTree written = random_tree(seed);
        const PgnGame read = parse_pgn(to_pgn(written));
        return read && read->result() == written.result() &&
               read->tag("White") == written.tag("White") &&
               same_below(written, kRootNode, *read, kRootNode);
    });
}
