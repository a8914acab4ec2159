#include "games/wordle/coach/search/estimate.hpp"

#include <cmath>

namespace madang::wordle {
namespace {

// A small group is usually solved perfectly; each doubling beyond that adds a part of a guess.
double guesses_to_solve(std::uint32_t words) {
    constexpr double kWordsPerFreeSplit = 10;
    constexpr double kGuessesPerDoubling = 0.17;
    const double count = words;
    if (words <= 2) return (2 * count) - 1;
    return (2 * count) - 1 +
           (count * kGuessesPerDoubling * std::log2(1 + (count / kWordsPerFreeSplit)));
}

}  // namespace

GroupSizes group_sizes(Word guess, std::span<const Word> answers) {
    GroupSizes sizes;
    for (const Word answer : answers) sizes.add(Feedback::of(guess, answer));
    return sizes;
}

GroupSizes group_sizes(const Node& node, Column guess) {
    GroupSizes sizes;
    for (const Column answer : node.answers) sizes.add(node.table->feedback(guess, answer));
    return sizes;
}

double estimated_guesses(const GroupSizes& sizes) {
    double guesses = sizes.wins();
    sizes.for_each_left([&](std::size_t /*index*/, std::uint32_t words) {
        guesses += words + guesses_to_solve(words);
    });
    return guesses;
}

Cost estimated_cost(const GroupSizes& sizes, int tries) {
    if (tries > 2) return std::llround(estimated_guesses(sizes));
    const Cost wins = sizes.wins();
    Cost words = wins;
    Cost groups = wins;
    sizes.for_each_left([&](std::size_t /*index*/, std::uint32_t size) {
        words += size;
        ++groups;
    });
    if (tries == 1) return words + ((words - wins) * kLoss);
    return (2 * words) - wins + ((words - groups) * kLoss);
}

}  // namespace madang::wordle
