// How a saved game reads in a list.
#pragma once

#include "games/chess/library/index.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::chess {

inline constexpr float kGameRowHeight = 60;

// Who played, and when.
HistoryHeading heading_in_history(const GameSummary& game, Date today, Language language);
// How it went, and how accurately if it has been reviewed.
std::string line_in_history(const GameSummary& game, Language language);
// `ticked` is given while games are being selected.
void draw_game_row(Ui& ui, Rect row, const FoundGame& game, std::optional<bool> ticked);

}  // namespace madang::chess
