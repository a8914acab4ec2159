// The four pieces that a pawn may become, in a column from its square. Q, N, R and B choose too;
// Esc or a click elsewhere leaves the position as it was.
#pragma once

#include <functional>

#include "engine/app/context.hpp"
#include "games/chess/scene/board/board_grid.hpp"

namespace madang::chess {

struct PromotionQuestion {
    const BoardGrid* grid = nullptr;  // Of the screen below, so that it follows a resize.
    Square square = Square::None;
    std::function<bool()> still_open;  // A flag may fall meanwhile.
    std::function<void(PieceType)> on_choice;
};

// The controls are promote.Q, promote.N, promote.R and promote.B.
void choose_promotion(Context& context, PromotionQuestion question);

}  // namespace madang::chess
