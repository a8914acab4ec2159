// How long work tells its caller that it is getting on.
#pragma once

#include <cstddef>
#include <functional>

namespace madang::wordle {

// Called from a working thread, one call at a time. It may be left empty.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

}  // namespace madang::wordle
