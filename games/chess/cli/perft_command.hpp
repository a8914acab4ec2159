// `madang chess perft`.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command perft_command();

}  // namespace madang::chess
