#pragma once

#include "games/launcher/menu/menu_screen.hpp"

namespace madang::launcher {

// Opens the menu, with its ways to the statistics and the settings.
MenuScreen& open_menu(Context& context, const GameModules& games);

}  // namespace madang::launcher
