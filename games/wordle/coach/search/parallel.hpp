// How many cores a search may take.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/parallel.hpp"

namespace madang::wordle {

enum class Threads : std::uint8_t { One, All };

inline void in_parallel(std::size_t count, Threads threads,
                        const std::function<void(std::size_t)>& task) {
    // Each thread has tables and a cache of its own, so this also bounds the memory.
    constexpr std::size_t kMostThreads = 4;
    madang::in_parallel(count, threads == Threads::All ? std::min(core_count(), kMostThreads) : 1,
                        task);
}

}  // namespace madang::wordle
