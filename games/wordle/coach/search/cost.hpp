// What the search minimises: the games lost, and after that the guesses made, summed over every
// possible answer. One integer holds both, so costs add and compare as plain numbers.
#pragma once

#include <cstdint>

namespace madang::wordle {

using Cost = std::int64_t;

inline constexpr Cost kLoss = Cost{1} << 32;
inline constexpr Cost kNoLimit = Cost{1} << 55;  // above any real cost, and still safe to add up

constexpr Cost losses_in(Cost cost) {
    return cost / kLoss;
}

constexpr Cost guesses_in(Cost cost) {
    return cost % kLoss;
}

// One of the words is found at once and each of the others by the next guess.
constexpr Cost perfect_cost(Cost words) {
    return (2 * words) - 1;
}

constexpr Cost last_try_cost(Cost words) {
    return words + ((words - 1) * kLoss);
}

}  // namespace madang::wordle
