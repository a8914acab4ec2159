#include "games/wordle/coach/search/search.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "games/wordle/coach/search/contenders.hpp"
#include "games/wordle/coach/search/group_count.hpp"
#include "games/wordle/coach/search/narrowing.hpp"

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

// Looks only at the answers themselves, which hard mode always allows. That settles most small
// nodes; for the others it gives a floor.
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

// With two tries, one answer of each group is found and the others are lost.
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

// An exact search tries this many likely guesses first, to bring its limit down for the rest.
constexpr std::size_t kLeadingGuesses = 3;
constexpr Work kWorkPerSplitAnswer = 400;
constexpr Choice kGaveUp{.cost = kNoLimit, .guess = std::nullopt};

}  // namespace

Search::Search(std::size_t width, Work budget, std::stop_token stop)
    : width_(width), budget_(budget), stop_(std::move(stop)) {}

Choice Search::best_guess(const Node& node) {
    if (gave_up()) return kGaveUp;
    const Choice known = known_choice(node);
    return known.guess || known.cost >= kNoLimit ? known : improve(node, kNoLimit);
}

Cost Search::cost_of(const Node& node, Column guess, Cost limit) {
    if (gave_up()) return kNoLimit;
    work_done_ += node.size() * kWorkPerSplitAnswer;
    const Split split(node, guess);
    if (node.tries == 1) return last_try_cost(node.size()) + (split.can_win() ? 0 : kLoss);

    Cost total = node.size();
    std::vector<std::pair<const Node*, Choice>> open;
    for (const Node& group : split.groups()) {
        const Choice known = known_choice(group);
        total += known.cost;
        if (!known.guess) open.emplace_back(&group, known);
    }
    // First each group is only asked whether it can meet its floor. That is cheap, and the floors
    // that it raises usually reach the limit before any group has to be solved.
    for (const bool in_full : {false, true}) {
        for (auto& [group, known] : open) {
            if (total >= limit) return total;
            if (known.guess) continue;
            total -= known.cost;
            known = improve(*group, in_full ? limit - total : known.cost + 1);
            total += known.cost;
        }
    }
    return total;
}

Choice Search::known_choice(const Node& node) const {
    if (node.size() > 2) {
        if (const auto cached = cache_.find(node.key())) return *cached;
    }
    return choose_among_answers(node);
}

Choice Search::improve(const Node& node, Cost limit) {
    if (gave_up()) return kGaveUp;
    const auto table = narrowed_table(node);
    const Node narrowed = table ? Node::whole(*table, node.demands, node.tries) : node;
    work_done_ += narrowed.size() * static_cast<Work>(narrowed.table->guess_count() *
                                                      planes_for(narrowed.table->length()));

    const Choice choice =
        node.tries == 2 ? choose_with_two_tries(narrowed) : try_contenders(narrowed, limit);
    if (gave_up()) return kGaveUp;
    cache_.store(node.key(), choice);
    return choice;
}

Choice Search::try_contenders(const Node& node, Cost limit) {
    const Contenders contenders(node, stop_);
    if (contenders.lowest_floor() >= limit) return {contenders.lowest_floor(), std::nullopt};

    Choice best{.cost = limit, .guess = std::nullopt};
    const auto consider = [&](Column guess) {
        if (contenders.floor(guess) >= best.cost) return;
        const Cost cost = cost_of(node, guess, best.cost);
        if (cost < best.cost) best = {.cost = cost, .guess = node.table->guess(guess)};
    };
    const bool exact = width_ == kEveryGuess;
    const std::vector<Column> likeliest = contenders.shortlist(exact ? kLeadingGuesses : width_);
    std::ranges::for_each(likeliest, consider);
    if (!exact) return best;

    for (const Column guess : contenders.under(best.cost, kEveryGuess)) {
        if (std::ranges::find(likeliest, guess) == likeliest.end()) consider(guess);
    }
    return best;
}

}  // namespace madang::wordle
