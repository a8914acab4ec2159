#pragma once

#include "engine/cli/command.hpp"

namespace madang::calculator {

// `madang calculator`: the console dialogue, TEXT and --file.
[[nodiscard]] Command command();

}  // namespace madang::calculator
