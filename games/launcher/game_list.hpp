#pragma once

#include "engine/game/game_module.hpp"

namespace madang::launcher {

/// In the menu's order.
GameModules all_games();
/// Games that have only a console so far.
std::vector<Command> game_commands();

}  // namespace madang::launcher
