#pragma once

#include <vector>

#include "engine/cli/command.hpp"

namespace madang::launcher {

std::vector<Command> game_commands();

}  // namespace madang::launcher
