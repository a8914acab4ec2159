#include "games/wordle/coach/advice.hpp"

#include <array>

#include "games/wordle/coach/sampling.hpp"
#include "games/wordle/coach/search/estimate.hpp"

namespace madang::wordle {
namespace {

constexpr std::array<std::size_t, 3> kWidths{2, 8, kEveryGuess};
// A wider search costs at least this many times the one before; with less left it is not begun.
constexpr Work kLeastGrowth = 3;
// Nor is the first begun without this much for each byte of the table.
constexpr Work kLeastWorkPerByte = 10;

Advice by_estimate(const Puzzle& puzzle, std::optional<Word> rival, const std::stop_token& stop) {
    const auto cost_of = [&](Word guess) {
        return estimated_cost(group_sizes(guess, puzzle.answers), puzzle.tries);
    };
    const Word guess = guess_by_sampling(puzzle, stop);
    return {.guess = guess,
            .cost = cost_of(guess),
            .rival_cost = rival ? cost_of(*rival) : 0,
            .proven = false};
}

struct Pass {
    Choice best;
    std::optional<Cost> rival_cost = 0;  // nothing if its search gave up
    Work work = 0;                       // of the hungrier search
};

// One search for the best guess and, beside it, one for the rival.
Pass search_once(const Node& root, std::optional<Word> rival, std::size_t width, Work budget,
                 const std::stop_token& stop) {
    Search search(width, budget, stop);
    Search rival_search(width, budget, stop);
    Pass pass;
    in_parallel(rival ? 2 : 1, Threads::All, [&](std::size_t task) {
        if (task == 0) {
            pass.best = search.best_guess(root);
        } else {
            pass.rival_cost = rival_search.cost_of(root, root.table->column_of(*rival));
            if (rival_search.gave_up()) pass.rival_cost.reset();
        }
    });
    pass.work = std::max(search.work_done(), rival_search.work_done());
    return pass;
}

}  // namespace

std::optional<Advice> advise_by_search(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                                       const std::stop_token& stop) {
    const auto affordable_bytes = static_cast<std::size_t>(budget / kLeastWorkPerByte);
    const auto table = puzzle.table(Threads::All, stop, affordable_bytes);
    if (!table) return std::nullopt;
    const Node root = Node::whole(*table, puzzle.demands, puzzle.tries);

    std::optional<Advice> advice;
    for (const std::size_t width : kWidths) {
        const Pass pass = search_once(root, rival, width, budget, stop);
        if (!pass.best.guess || (!pass.rival_cost && !advice)) break;
        // A poor rival can be harder to search than the best guess; it keeps its earlier cost.
        advice = Advice{.guess = *pass.best.guess,
                        .cost = pass.best.cost,
                        .rival_cost = pass.rival_cost ? *pass.rival_cost : advice->rival_cost,
                        .proven = width == kEveryGuess};
        budget -= pass.work;
        if (budget < kLeastGrowth * pass.work) break;
    }
    return advice;
}

std::optional<Advice> advise(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                             const std::stop_token& stop) {
    auto advice = advise_by_search(puzzle, rival, budget, stop);
    if (!advice) advice = by_estimate(puzzle, rival, stop);
    if (stop.stop_requested()) return std::nullopt;
    if (rival && advice->rival_cost <= advice->cost) {
        advice->guess = *rival;
        advice->cost = advice->rival_cost;
    }
    return advice;
}

}  // namespace madang::wordle
