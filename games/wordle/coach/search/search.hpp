// Branch and bound over guesses. Every call carries a limit, the cost to beat, and stops as soon as
// its lower bound reaches that limit. Bounds are raised cheapest first, and are cached.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <stop_token>

#include "games/wordle/coach/search/choice_cache.hpp"
#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// Counted in bytes of the table read; slower steps are charged as so many bytes.
using Work = std::int64_t;

inline constexpr Work kNoBudget = std::numeric_limits<Work>::max();
inline constexpr std::size_t kEveryGuess = std::numeric_limits<std::size_t>::max();

// For one thread. All of its nodes must come from one word book and one mode.
class Search {
public:
    // Tries the `width` likeliest guesses at each node; with kEveryGuess its results are proven.
    Search(std::size_t width, Work budget, std::stop_token stop);

    Choice best_guess(const Node& node);

    // The cost of `guess` if that is less than `limit`; otherwise a bound, not under it.
    Cost cost_of(const Node& node, Column guess, Cost limit = kNoLimit);

    [[nodiscard]] Work work_done() const { return work_done_; }
    // Once it is stopped or over budget, it finds no guesses and its costs mean nothing.
    [[nodiscard]] bool gave_up() const { return work_done_ > budget_ || stop_.stop_requested(); }

private:
    [[nodiscard]] Choice known_choice(const Node& node) const;
    Choice improve(const Node& node, Cost limit);
    Choice try_contenders(const Node& node, Cost limit);

    std::size_t width_;
    Work budget_;
    std::stop_token stop_;
    Work work_done_ = 0;
    ChoiceCache cache_;
};

}  // namespace madang::wordle
