// `madang chess --console`: one command a line, until `end` or the end of input.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

int run_dialogue(const Invocation& call);

}  // namespace madang::chess
