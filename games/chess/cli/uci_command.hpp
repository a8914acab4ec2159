// `madang chess uci`.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command uci_command();

}  // namespace madang::chess
