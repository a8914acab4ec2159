// `madang baseball`: its options, its console dialogue and its `solve` tool.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::baseball {

Command command();

// `madang challenge baseball`.
Command challenge_command();

}  // namespace madang::baseball
