#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/match/match.hpp"

namespace madang::chess {

struct AfterGame {
    Action review;
    Action new_game;
    Action rematch;
};

// Says how a finished match ended, and asks what comes next.
void show_result_dialog(Context& context, const Match& match, bool helped, const AfterGame& next);

}  // namespace madang::chess
