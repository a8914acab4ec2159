#include "games/wordle/coach/search/endgame.hpp"

#include <algorithm>
#include <bitset>

#include "games/wordle/coach/search/group_count.hpp"

namespace madang::wordle {
namespace {

// How many answers share a feedback with an earlier one, counted no further than two.
template <std::size_t Length>
int clashes(const Node& node, Column guess) {
    std::bitset<Feedback::all(Mark::Green, Length).index() + 1> seen;
    int count = 0;
    for (const Column answer : node.answers) {
        const std::size_t index = node.table->index<Length>(guess, answer);
        if (seen[index] && ++count == 2) break;
        seen[index] = true;
    }
    return count;
}

}  // namespace

Choice choose_among_answers(const Node& node) {
    const FeedbackTable& table = *node.table;
    if (node.tries == 1) return {last_try_cost(node.size()), table.guess(node.answers.front())};

    // A guess that cannot win costs at least one more than perfect, so it cannot beat one clash.
    Choice choice{.cost = perfect_cost(node.size()) + 1, .guess = std::nullopt};
    for (const Column answer : node.answers) {
        const int count =
            with_length(table.length(), [&](auto length) { return clashes<length>(node, answer); });
        if (count == 0) return {perfect_cost(node.size()), table.guess(answer)};
        if (count == 1 && node.tries > 2 && !choice.guess) choice.guess = table.guess(answer);
    }
    return choice;
}

Choice choose_with_two_tries(const Node& node) {
    const GroupCounts groups(node);
    const auto probe = static_cast<Column>(groups.find(groups.highest()));
    const Column answer =
        std::ranges::max(node.answers, {}, [&](Column column) { return groups[column]; });
    const Cost losses = (node.size() - groups[probe]) * kLoss;
    if (groups[answer] == groups[probe]) {
        return {losses + perfect_cost(node.size()), node.table->guess(answer)};
    }
    return {losses + (2 * node.size()), node.table->guess(probe)};
}

}  // namespace madang::wordle
