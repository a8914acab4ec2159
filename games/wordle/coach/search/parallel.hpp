// How many cores long work may take, and how it tells its caller that it is getting on.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>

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

// Called from a working thread, one call at a time. It may be left empty.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

}  // namespace madang::wordle
