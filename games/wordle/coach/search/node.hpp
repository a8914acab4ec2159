// A point in the search, and how a guess divides it into smaller ones.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/wordle/coach/search/cost.hpp"
#include "games/wordle/coach/search/demands.hpp"
#include "games/wordle/coach/search/feedback_table.hpp"

namespace madang::wordle {

struct Node {
    const FeedbackTable* table;  // may hold more answers than these, and guesses no longer legal
    std::vector<Column> answers;
    Demands demands;
    int tries;

    static Node whole(const FeedbackTable& table, Demands demands, int tries);

    [[nodiscard]] Cost size() const { return std::ssize(answers); }
    // A hash of the words, demands and tries: the same whichever table the node is in.
    [[nodiscard]] std::uint64_t key() const;
};

// The answers of a node, grouped by the feedback that one guess would get.
class Split {
public:
    Split(const Node& node, Column guess);

    [[nodiscard]] bool can_win() const { return can_win_; }
    // All but the win, the smallest first.
    [[nodiscard]] std::span<const Node> groups() const { return groups_; }

private:
    std::vector<Node> groups_;
    bool can_win_ = false;
};

}  // namespace madang::wordle
