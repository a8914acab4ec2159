#include "games/wordle/coach/opening.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "games/wordle/coach/search/contenders.hpp"
#include "games/wordle/coach/search/search.hpp"

namespace madang::wordle {

Word best_opener(const Node& root, std::size_t width, const std::stop_token& stop,
                 const Progress& progress) {
    const std::vector<Column> openers = Contenders(root, stop).shortlist(width);
    if (openers.empty()) return root.table->guess(root.answers.front());
    std::mutex mutex;
    std::pair<Cost, std::size_t> best{kNoLimit, 0};  // the cost, then the place in `openers`
    std::size_t done = 0;

    in_parallel(openers.size(), Threads::All, [&](std::size_t place) {
        std::unique_lock lock(mutex);
        // A tie is searched out too, so that the winner does not depend on which thread ends first.
        const Cost limit = best.first + 1;
        lock.unlock();
        const Cost cost = Search(width, kNoBudget, stop).cost_of(root, openers[place], limit);
        lock.lock();
        best = std::min(best, {cost, place});
        if (progress) progress(++done, openers.size());
    });
    return root.table->guess(openers[best.second]);
}

}  // namespace madang::wordle
