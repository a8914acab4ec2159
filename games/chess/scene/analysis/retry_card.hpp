// Stands in for the engine's lines and the move list while mistakes are retried.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/scene/analysis/retry.hpp"

namespace madang::chess {

void draw_retry_card(Ui& ui, Rect rect, const Study& study, const Retry& retry);

}  // namespace madang::chess
