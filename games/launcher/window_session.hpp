#pragma once

#include "engine/cli/command.hpp"

namespace madang::launcher {

// Opens the window on the menu, and over it the game of this name, if any. Returns the exit status.
int run_window(const Invocation& invocation, std::string_view first_game);

}  // namespace madang::launcher
