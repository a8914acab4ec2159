// Why a move was a fault. A reason claims only what the engine's lines show: a mate that it found,
// or material that changes hands on the board. Failing that, it reports the evaluation.
#pragma once

#include "games/chess/review/review.hpp"
#include "games/chess/review/tactics.hpp"

namespace madang::chess {

struct Reason {
    enum class Kind : std::uint8_t {
        AllowsMate,
        Stalemates,
        MissesMate,
        Hangs,
        AllowsFork,
        LosesMaterial,
        MissesFork,
        MissesMaterial,
        Worsens,
    };

    Kind kind = Kind::Worsens;
    // The moves that show it, and the position from which they are played.
    Position from{};
    std::vector<Move> proof{};
    Haul haul{};      // From the mover's side.
    int mate_in = 0;  // In whole moves.
    // The mover's win percentage before and after.
    double chances_before = 0;
    double chances_after = 0;
};

Reason find_reason(const Position& position, Move played, const Evaluation& before,
                   const Evaluation& after);

}  // namespace madang::chess
