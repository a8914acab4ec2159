// Why a move was a fault. A reason claims only what the engine's lines show on the board. Failing
// that, it reports the evaluation.
#pragma once

#include "games/chess/coach/motifs/point.hpp"
#include "games/chess/coach/review/review.hpp"

namespace madang::chess {

// A move with what the engine thought on either side of it.
struct Examined {
    const Position& position;
    Move played;
    const Evaluation& before;
    const Evaluation& after;
    // The keys of the positions before `position`, for the repetition rule.
    std::span<const Key> earlier{};
    // Hardly anyone as strong as the player would find the best move.
    bool best_is_obscure = false;
};

// What the move itself did to let the opponent in.
struct Slip {
    enum class Kind : std::uint8_t {
        None,
        Hangs,           // `man` moved to where it can be taken.
        Guarded,         // It took `other`, which was guarded.
        Outnumbered,     // Its square has more attackers than defenders.
        LeavesAttacked,  // It was attacked already.
        IgnoresThreat,   // The reply was threatened already.
        Unguards,        // It no longer guards `square`.
        OpensLine,       // It stood in the way of `other`.
        LinesUp,         // It moved into line with `other`.
        BlocksRetreat,   // It took the last safe square of `other`.
        Doomed,          // Nothing: `man` is lost after the best move too.
    };

    Kind kind = Kind::None;
    Man man{};
    Man other{};
    Square square = Square::None;
    int attackers = 0;
    int defenders = 0;
};

struct Reason {
    // Whose point it is: the opponent's reply, the best move, the move itself, or nobody's.
    enum class Kind : std::uint8_t { Allows, Misses, Concedes, Worsens };

    Kind kind = Kind::Worsens;
    Point point{};
    Slip slip{};
    // What the opponent's reply does, where the point is the move's own.
    std::optional<Point> reply{};
    // What the best move would have done, where that is worth telling besides.
    std::optional<Point> better{};
    // The best move would have ruled out the opponent's reply.
    bool preventable = false;
    // The line that wins material goes on to mate.
    bool mate_follows = false;
    Position position{};
    Move played{};
    Move best{};
    // The mover's win percentage before and after.
    double chances_before = 0;
    double chances_after = 0;
};

Reason find_reason(const Examined& move);
// If the reply takes a piece that the best move would have kept.
std::optional<Reason> find_hung_piece(const Examined& move);

}  // namespace madang::chess
