// `madang mukjjippa`: its options, its console dialogue and its `replay` tool.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::mukjjippa {

Command command();

}  // namespace madang::mukjjippa
