// `madang baseball`: its options, its console dialogue and its `solve` tool.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::baseball {

Command command();

}  // namespace madang::baseball
