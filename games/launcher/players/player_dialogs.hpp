// Choosing, adding, renaming and removing a player.
#pragma once

#include "engine/ui/ui.hpp"

namespace madang::launcher {

void show_players(Context& context);
// For Settings: the way to the players.
void draw_player_row(Ui& ui, Rect& flow);

}  // namespace madang::launcher
