// The played line beside the best one: what every search for a reason starts from.
#pragma once

#include <algorithm>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/review/measures.hpp"
#include "games/chess/coach/review/reason.hpp"

namespace madang::chess {

class Comparison {
protected:
    using Kind = Reason::Kind;

    // In centipawns. Material is no reason unless the evaluation falls by this much for each point
    // of it, nor the whole reason when the evaluation falls by much more than it is worth.
    static constexpr int kLeastFallPerPoint = 25;
    static constexpr int kMostFallPerPoint = 300;

    explicit Comparison(const Examined& move)
        : move_(move),
          had_(for_side(move.position.turn(), move.before.score)),
          has_(for_side(move.position.turn(), move.after.score)),
          best_(move.position, move.before.line),
          played_(move.position, led_by(move.played, move.after.line)),
          reply_(played_.position(1), move.after.line) {}

    // What a capture takes, less the piece that makes it if that is taken back.
    [[nodiscard]] static int net_of(const Sequence& line, std::size_t ply) {
        return worth(line.taken(ply).type()) -
               (line.answers(ply + 1) ? worth(line.mover(ply).type()) : 0);
    }

    [[nodiscard]] int fall() const {
        constexpr Score kWon = 2000;
        return std::clamp(had_, -kWon, kWon) - std::clamp(has_, -kWon, kWon);
    }

    [[nodiscard]] int material_gap() const {
        return settled_lead(best_, best_.side()) - settled_lead(played_, played_.side());
    }

    [[nodiscard]] Reason blame(Kind kind, Point point) const {
        return {.kind = kind,
                .point = std::move(point),
                .position = move_.position,
                .played = move_.played,
                .best = best_.size() > 0 ? best_.move(0) : Move{},
                .chances_before = win_percent(had_),
                .chances_after = win_percent(has_)};
    }

    const Examined& move_;
    Score had_;
    Score has_;
    Sequence best_;
    Sequence played_;
    Sequence reply_;

private:
    static std::vector<Move> led_by(Move move, std::vector<Move> line) {
        line.insert(line.begin(), move);
        return line;
    }
};

}  // namespace madang::chess
