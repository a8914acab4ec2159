// The card under the board: the graph of White's chances, and each player's accuracy and faults.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/session/study.hpp"

namespace madang::chess {

// On a phone the graph lies over the table.
inline constexpr float kTallReviewHeight = 200;

// The controls are "graph", and "faults.SIDE.LABEL" for the next fault of that kind, by number.
void draw_review_card(Ui& ui, Rect rect, const Study& study,
                      const std::function<void(NodeId)>& go_to);

}  // namespace madang::chess
