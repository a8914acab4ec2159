#include "games/wordle/coach/strategy.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <iterator>
#include <mutex>
#include <utility>

#include "games/wordle/coach/puzzle.hpp"
#include "games/wordle/coach/sampling.hpp"
#include "games/wordle/coach/search/contenders.hpp"
#include "games/wordle/coach/search/estimate.hpp"
#include "games/wordle/coach/search/node.hpp"
#include "games/wordle/coach/search/search.hpp"

namespace madang::wordle {
namespace {

// The best of the `width` likeliest openers, each searched that wide.
Word best_opener(const Node& root, std::size_t width, const Progress& progress) {
    const std::vector<Column> openers = Contenders(root, {}).shortlist(width);
    if (openers.empty()) return root.table->guess(root.answers.front());
    std::mutex mutex;
    std::pair<Cost, std::size_t> best{kNoLimit, 0};  // the cost, then the place in `openers`
    std::size_t done = 0;

    in_parallel(openers.size(), Threads::All, [&](std::size_t place) {
        std::unique_lock lock(mutex);
        // A tie is searched out too, so that the winner does not depend on which thread ends first.
        const Cost limit = best.first + 1;
        lock.unlock();
        const Cost cost = Search(width, kNoBudget, {}).cost_of(root, openers[place], limit);
        lock.lock();
        best = std::min(best, {cost, place});
        if (progress) progress(++done, openers.size());
    });
    return root.table->guess(openers[best.second]);
}

constexpr std::size_t kQuickWidth = 8;
constexpr Work kRescueBudget = 1'000'000'000;

Path extended(Path path, Word guess) {
    path.push_back(guess);
    return path;
}

// A lost game starts a fresh set of tries, so that every path ends at its answer.
int tries_or_fresh(int tries) {
    return tries > 0 ? tries : static_cast<int>(kMaxTries);
}

// What each feedback to `guess` but the win leaves to solve, the largest first.
std::vector<Puzzle> outcomes(const Puzzle& puzzle, Word guess) {
    std::vector<Puzzle> puzzles;
    group_sizes(guess, puzzle.answers).for_each_left([&](std::size_t index, std::uint32_t) {
        puzzles.push_back(puzzle.after({guess, Feedback(index, guess.size())}));
    });
    std::ranges::sort(puzzles, std::greater{},
                      [](const Puzzle& next) { return next.answers.size(); });
    return puzzles;
}

class Planner {
public:
    Planner(bool exact, const Progress& progress)
        : width_(exact ? kEveryGuess : kQuickWidth), progress_(progress) {}

    std::optional<Strategy> plan(const Puzzle& puzzle, std::optional<Word> first) {
        answer_count_ = puzzle.answers.size();
        play(puzzle, first ? *first : choose_opener(puzzle), {}, Threads::All);
        if (too_large_) return std::nullopt;
        std::ranges::sort(paths_, {}, [](const Path& path) { return path.back(); });
        return Strategy{std::move(paths_)};
    }

private:
    Word choose_opener(const Puzzle& puzzle) {
        const auto table = puzzle.table(Threads::All, {});
        if (!table) return choose_without_table(puzzle);
        const Node root = Node::whole(*table, puzzle.demands, puzzle.tries);
        return best_opener(root, width_, progress_);
    }

    Word choose_without_table(const Puzzle& puzzle) {
        if (width_ == kEveryGuess) too_large_ = true;
        return guess_by_sampling(puzzle, {});
    }

    void play(const Puzzle& puzzle, Word guess, const Path& before, Threads threads) {
        const Path path = extended(before, guess);
        if (std::ranges::binary_search(puzzle.answers, guess)) finish(path);
        std::vector<Puzzle> puzzles = outcomes(puzzle, guess);
        in_parallel(puzzles.size(), threads,
                    [&](std::size_t index) { solve(std::move(puzzles[index]), path); });
    }

    void solve(Puzzle puzzle, const Path& path) {
        if (too_large_) return;
        puzzle.tries = tries_or_fresh(puzzle.tries);
        if (puzzle.answers.size() <= 2) {
            play(puzzle, puzzle.answers.front(), path, Threads::One);
        } else if (const auto table = puzzle.table(Threads::One, {})) {
            const Node node = Node::whole(*table, puzzle.demands, puzzle.tries);
            Search search = search_for(node);
            follow(search, node, path);
        } else {
            play(puzzle, choose_without_table(puzzle), path, Threads::One);
        }
    }

    // A quick search can walk into a trap. Where it loses a game, an exact one takes over if
    // that turns out to be affordable.
    [[nodiscard]] Search search_for(const Node& node) const {
        Search search(width_, kNoBudget, {});
        const bool loses = losses_in(search.best_guess(node).cost) > 0;
        if (width_ != kEveryGuess && loses &&
            Search(kEveryGuess, kRescueBudget, {}).best_guess(node).guess) {
            return {kEveryGuess, kNoBudget, {}};
        }
        return search;
    }

    // After the first search of a node, the guesses below it are found in the cache.
    void follow(Search& search, Node node, const Path& before) {
        node.tries = tries_or_fresh(node.tries);
        const std::optional<Word> guess = search.best_guess(node).guess;
        if (!guess) return;
        const Path path = extended(before, *guess);
        const Split split(node, node.table->column_of(*guess));
        if (split.can_win()) finish(path);
        for (const Node& group : split.groups()) follow(search, group, path);
    }

    void finish(const Path& path) {
        const std::scoped_lock lock(mutex_);
        paths_.push_back(path);
        if (progress_) progress_(paths_.size(), answer_count_);
    }

    std::size_t width_;
    const Progress& progress_;
    std::size_t answer_count_ = 0;
    std::atomic<bool> too_large_ = false;
    std::mutex mutex_;
    std::vector<Path> paths_;
};

}  // namespace

std::size_t Strategy::total_guesses() const {
    std::size_t total = 0;
    for (const Path& path : paths) total += path.size();
    return total;
}

std::size_t Strategy::worst_guesses() const {
    return std::ranges::max_element(paths, {}, &Path::size)->size();
}

std::size_t Strategy::losses() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(paths, [](const Path& path) { return path.size() > kMaxTries; }));
}

std::optional<Strategy> find_strategy(const WordBook& book, const StrategyOptions& options,
                                      const Progress& progress) {
    return Planner(options.exact, progress)
        .plan(Puzzle::at(book, {.rows = {}, .hard = options.hard}), options.first);
}

}  // namespace madang::wordle
