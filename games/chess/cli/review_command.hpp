#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

// `madang chess review FILE`
Command review_command();

}  // namespace madang::chess
