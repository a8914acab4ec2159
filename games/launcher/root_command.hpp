#pragma once

#include "engine/cli/command.hpp"

namespace madang::launcher {

// `madang` itself, with the options that work everywhere and no subcommands yet.
Command root_command();

}  // namespace madang::launcher
