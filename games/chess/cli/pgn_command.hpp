// `madang chess pgn`.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command pgn_command();

}  // namespace madang::chess
