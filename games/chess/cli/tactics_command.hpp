// `madang chess tactics`: the themes and the difficulty of puzzles.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command tactics_command();

}  // namespace madang::chess
