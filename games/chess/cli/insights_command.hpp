// `madang chess insights`: one player's habits, over a file's games or the saved ones.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command insights_command();

}  // namespace madang::chess
