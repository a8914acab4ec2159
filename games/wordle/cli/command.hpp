// `madang wordle` and its tools.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::wordle {

Command command();

}  // namespace madang::wordle
