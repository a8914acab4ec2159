// A loop whose turns are shared out among the cores.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace madang::wordle {

enum class Threads : std::uint8_t { One, All };

// Runs task(0) to task(count - 1), starting them in that order, and waits for them all.
void in_parallel(std::size_t count, Threads threads, const std::function<void(std::size_t)>& task);

}  // namespace madang::wordle
