// What stands on the console's board: a game, or pieces placed freely. Placing a piece begins a
// new game from there as soon as the position can be played, and can be undone like a move.
#pragma once

#include <deque>
#include <tl/expected.hpp>

#include "games/chess/rules/game.hpp"

namespace madang::chess {

class ConsoleTable {
public:
    explicit ConsoleTable(const Game& game) : stages_{{game.start().setup(), game}} {}

    [[nodiscard]] Setup setup() const;
    // Or why there is none.
    [[nodiscard]] tl::expected<Game, SetupError>& game() { return stages_.back().game; }

    void place(Setup setup);
    // Takes back the last move or, before the first move, the last placing.
    bool undo();

private:
    struct Stage {
        Setup placed;
        tl::expected<Game, SetupError> game;
    };

    std::deque<Stage> stages_;
};

}  // namespace madang::chess
