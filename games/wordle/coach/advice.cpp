#include "games/wordle/coach/advice.hpp"

#include <array>

#include "games/wordle/coach/sampling.hpp"
#include "games/wordle/coach/search/estimate.hpp"

namespace madang::wordle {
namespace {

constexpr std::array<std::size_t, 4> kWidths{1, 3, 10, kEveryGuess};
// A wider search costs at least this many times the one before; with less left it is not begun.
constexpr Work kLeastGrowth = 2;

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

// One search for the best guess and, beside it, one for the rival. Nothing if either gives up.
// What the hungrier of them spent is taken from `budget`.
std::optional<Advice> by_search(const Node& root, std::optional<Word> rival, std::size_t width,
                                Work& budget, const std::stop_token& stop) {
    Search search(width, budget, stop);
    Search rival_search(width, budget, stop);
    Choice choice;
    Cost rival_cost = 0;
    in_parallel(rival ? 2 : 1, Threads::All, [&](std::size_t task) {
        if (task == 0) {
            choice = search.best_guess(root);
        } else if (rival) {
            rival_cost = rival_search.cost_of(root, root.table->column_of(*rival));
        }
    });
    budget -= std::max(search.work_done(), rival_search.work_done());
    if (!choice.guess || rival_search.gave_up()) return std::nullopt;
    return Advice{.guess = *choice.guess,
                  .cost = choice.cost,
                  .rival_cost = rival_cost,
                  .proven = width == kEveryGuess};
}

std::optional<Advice> by_widening(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                                  const std::stop_token& stop) {
    const auto table = puzzle.table(Threads::All, stop);
    if (!table || stop.stop_requested()) return std::nullopt;
    const Node root = Node::whole(*table, puzzle.demands, puzzle.tries);

    std::optional<Advice> advice;
    for (const std::size_t width : kWidths) {
        const Work before = budget;
        const auto wider = by_search(root, rival, width, budget, stop);
        if (!wider) break;
        advice = wider;
        if (budget < kLeastGrowth * (before - budget)) break;
    }
    return advice;
}

}  // namespace

std::optional<Advice> advise(const Puzzle& puzzle, std::optional<Word> rival, Work budget,
                             const std::stop_token& stop) {
    auto advice = by_widening(puzzle, rival, budget, stop);
    if (!advice) advice = by_estimate(puzzle, rival, stop);
    if (stop.stop_requested()) return std::nullopt;
    if (rival && advice->rival_cost <= advice->cost) {
        advice->guess = *rival;
        advice->cost = advice->rival_cost;
    }
    return advice;
}

}  // namespace madang::wordle
