#pragma once

#include "engine/game/game_module.hpp"

namespace madang::launcher {

// Opens the window on the menu, or on `first` over it, until it is closed. Returns the exit
// status.
int run_window(const Invocation& invocation, const GameModules& games, const GameModule* first);

}  // namespace madang::launcher
