// Muk-jji-ppa on standard input and output.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::mukjjippa {

int play_on_console(const Invocation& invocation);

}  // namespace madang::mukjjippa
