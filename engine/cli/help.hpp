#pragma once

#include <string>

#include "engine/cli/command_line.hpp"

namespace madang {

// What `--help` prints for the last command of the path.
std::string help_text(const CommandPath& path, Language language);

}  // namespace madang
