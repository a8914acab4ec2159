// A loop whose turns are shared out among the cores.
#pragma once

#include <cstddef>
#include <functional>

namespace madang {

std::size_t core_count();

// Runs task(0) to task(count - 1) on at most so many threads, the caller's among them. It starts
// them in that order, and waits for them all.
void in_parallel(std::size_t count, std::size_t threads,
                 const std::function<void(std::size_t)>& task);

}  // namespace madang
