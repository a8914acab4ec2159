// One side's name, score, captured pieces and clock.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/scene/play/live_match.hpp"

namespace madang::chess {

// Narrower than this, the card puts its clock under the name.
inline constexpr float kWideCard = 260;

// The score and the captures are those after `ply` half-moves.
void draw_player_card(Ui& ui, Rect rect, const LiveMatch& live, Color side, std::size_t ply);

}  // namespace madang::chess
