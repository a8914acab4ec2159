// `madang wordle review`: the coach's report on a game given on the command line.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::wordle {

Command review_command();

}  // namespace madang::wordle
