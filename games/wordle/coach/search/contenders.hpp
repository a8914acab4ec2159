// The guesses at a node, in order of a lower bound on their cost.
//
// A guess costs one for each of the n answers, and each group of k that it leaves costs at least
// 2k - 1. That sums to 3n - groups, or one less if the guess may win. So counting groups, which
// vector code does quickly, rules out nearly every guess without looking at it again.
#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/search/group_count.hpp"

namespace madang::wordle {

class Contenders {
public:
    // `node` must outlive this. If it is stopped, guesses go missing.
    Contenders(const Node& node, const std::stop_token& stop);

    [[nodiscard]] Cost floor(Column guess) const { return (3 * node_.size()) - merits_[guess]; }
    [[nodiscard]] Cost lowest_floor() const { return (3 * node_.size()) - best_merit_; }

    // Up to `most` guesses whose floor is under `limit`, the lowest floor first. A guess that is
    // illegal, or that can neither win nor tell any answers apart, is never among them.
    [[nodiscard]] std::vector<Column> under(Cost limit, std::size_t most) const;

    // The `width` likeliest guesses, the likeliest first.
    [[nodiscard]] std::vector<Column> shortlist(std::size_t width) const;

private:
    const Node& node_;
    GroupCounts merits_;  // the groups, and one more for a possible answer
    int best_merit_ = 0;
};

}  // namespace madang::wordle
