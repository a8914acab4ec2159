// `madang chess`: its options, its console dialogue and its tools.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command command();

}  // namespace madang::chess
