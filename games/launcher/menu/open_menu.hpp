#pragma once

#include "engine/game/game_module.hpp"

namespace madang::launcher {

// Opens the menu, with its ways to the statistics and the settings.
void open_menu(Context& context, const GameModules& games);

}  // namespace madang::launcher
