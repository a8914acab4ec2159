// Number baseball on standard input and output.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::baseball {

int play_on_console(const Invocation& invocation);

}  // namespace madang::baseball
