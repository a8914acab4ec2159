#pragma once

#include <span>
#include <string>

namespace madang::launcher {

// All of `madang`, given the words after its name. Returns the exit status.
int run_program(std::span<const std::string> words);

}  // namespace madang::launcher
