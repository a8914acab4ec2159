#include "games/chess/rules/attacks.hpp"

namespace madang::chess::detail {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> kKingSteps{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
constexpr std::array<Step, 8> kKnightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr Square after(Square from, Step step) {
    const int file = file_of(from) + step.files;
    const int rank = rank_of(from) + step.ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? make_square(file, rank) : Square::None;
}

constexpr Bitboard leaps(Square from, const std::array<Step, 8>& steps) {
    Bitboard targets = 0;
    for (const Step step : steps) {
        if (const Square to = after(from, step); to != Square::None) targets |= bit(to);
    }
    return targets;
}

// Both ways along a line, up to and including the first blocker.
constexpr Bitboard slide(Square from, Step direction, Bitboard blockers) {
    Bitboard targets = 0;
    for (const Step step : {direction, Step{-direction.files, -direction.ranks}}) {
        for (Square to = after(from, step); to != Square::None; to = after(to, step)) {
            targets |= bit(to);
            if (contains(blockers, to)) break;
        }
    }
    return targets;
}

constexpr void fill_square(AttackTables& tables, Square from) {
    tables.knight[from] = leaps(from, kKnightSteps);
    tables.king[from] = leaps(from, kKingSteps);
    for (const Color color : kColors) tables.pawn[color][from] = pawn_attacks(color, bit(from));
    tables.diagonal[from] = slide(from, {1, 1}, 0) | bit(from);
    tables.antidiagonal[from] = slide(from, {1, -1}, 0) | bit(from);
    tables.bishop_rays[from] = tables.diagonal[from] ^ tables.antidiagonal[from];
    tables.rook_rays[from] = file_mask(file_of(from)) ^ rank_mask(rank_of(from));
    for (const Step step : kKingSteps) {
        Bitboard passed = 0;
        for (Square to = after(from, step); to != Square::None; to = after(to, step)) {
            tables.between[from][to] = passed;
            passed |= bit(to);
        }
    }
}

// Turns a set on the first rank into the same pattern up the a-file.
constexpr Bitboard stand_up(Bitboard on_rank) {
    Bitboard on_file = 0;
    for (const Square square : Squares(on_rank)) on_file |= bit(make_square(0, file_of(square)));
    return on_file;
}

constexpr void fill_lines(AttackTables& tables) {
    for (std::size_t inner = 0; inner < 64; ++inner) {
        const Bitboard blockers = inner << 1U;
        const std::size_t upward_index = file_blockers_index(stand_up(blockers));
        for (const Square from : Squares(kRank1)) {
            const Bitboard targets = slide(from, {1, 0}, blockers);
            tables.across[index_of(from)][inner] = targets * kFileA;
            tables.upward[index_of(from)][upward_index] = stand_up(targets);
        }
    }
}

constexpr AttackTables make_tables() {
    AttackTables tables{};
    for (const Square from : Squares(kAllSquares)) fill_square(tables, from);
    fill_lines(tables);
    return tables;
}

}  // namespace

constinit const AttackTables kAttacks = make_tables();

}  // namespace madang::chess::detail
