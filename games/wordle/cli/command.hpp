// `madang wordle` and its tools.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::wordle {

Command command();

// `madang challenge wordle`.
Command challenge_command();

}  // namespace madang::wordle
