// `madang chess puzzles`: the bundled puzzles, or those found in a file of games.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command puzzles_command();

}  // namespace madang::chess
