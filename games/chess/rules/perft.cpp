#include "games/chess/rules/perft.hpp"

#include "games/chess/rules/generator.hpp"

namespace madang::chess {
namespace {

using LeafCounter = std::uint64_t (*)(const Position&);

// Nearly all the time goes here, in the last two plies.
std::uint64_t count_two_plies(const Position& position) {
    MoveCounter counter;
    for (const Move move : legal_moves(position)) {
        generate<MoveSet::All>(position.after(move), counter);
    }
    return static_cast<std::uint64_t>(counter.total());
}

#ifdef __x86_64__
// The same code, inlined whole and compiled for the bit instructions that baseline x86-64 lacks.
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] std::uint64_t count_two_plies_with_bmi(
    const Position& position) {
    return count_two_plies(position);
}
#endif

LeafCounter fastest_leaf_counter() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2")) return count_two_plies_with_bmi;
#endif
    return count_two_plies;
}

std::uint64_t count_nodes(const Position& position, int depth, LeafCounter count_leaves) {
    if (depth == 0) return 1;
    if (depth == 2) return count_leaves(position);
    std::uint64_t nodes = 0;
    for (const Move move : legal_moves(position)) {
        nodes += count_nodes(position.after(move), depth - 1, count_leaves);
    }
    return nodes;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
    assert(depth >= 0);
    return count_nodes(position, depth, fastest_leaf_counter());
}

}  // namespace madang::chess
