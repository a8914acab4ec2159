// `madang wordle solve`: how the solver fares over every answer of a book.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::wordle {

Command solve_command();

}  // namespace madang::wordle
