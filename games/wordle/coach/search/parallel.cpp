#include "games/wordle/coach/search/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace madang::wordle {
namespace {

// Each thread has tables and a cache of its own, so this also bounds the memory.
constexpr std::size_t kMostThreads = 4;

}  // namespace

void in_parallel(std::size_t count, Threads threads, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) task(index);
    };
    std::vector<std::jthread> helpers;
    if (threads == Threads::All) {
        const std::size_t cores = std::thread::hardware_concurrency();
        const std::size_t wanted = std::min({count, cores, kMostThreads});
        while (helpers.size() + 1 < wanted) helpers.emplace_back(work);
    }
    work();
}

}  // namespace madang::wordle
