// Where a game left a repertoire for good. One that strays and transposes back has not left it,
// and one in which the player makes a move that it warns of has.
#pragma once

#include "engine/core/language.hpp"
#include "games/chess/openings/repertoire/repertoire.hpp"

namespace madang::chess {

struct Departure {
    enum class By : std::uint8_t { Me, Opponent, LinesEnded };

    int ply = 0;  // Of the move that left; 1 is the game's first.
    By by = By::LinesEnded;
    Position position;  // Before that move.
    Move played{};
    std::vector<Move> expected{};
};

// Nothing if the game ends within the lines, or never meets them.
std::optional<Departure> find_departure(const Repertoire& lines, Color side, Position position,
                                        std::span<const Move> moves);

// "You played 5. Nc3, not 5. d3", without a full stop.
std::string describe(const Departure& departure, Language language);

}  // namespace madang::chess
