#pragma once

#include <string>
#include <vector>

namespace madang::bench {

/// Times each command from its start to its first mapped window, taking turns, and reads its memory
/// and its CPU use at rest.
void measure_launches(const std::vector<std::string>& commands, int rounds);
/// Times frames of the real scenes, and of a bare SDL loop.
void measure_frames();

}  // namespace madang::bench
