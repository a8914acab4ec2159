// A guess's likely cost, judged only by the sizes of the groups that it makes.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// How many answers give each feedback code.
using GroupSizes = std::array<std::uint32_t, Feedback::kCodeCount>;

GroupSizes group_sizes(Word guess, std::span<const Word> answers);
GroupSizes group_sizes(const Node& node, Column guess);

// The guesses likely to be needed for all the answers, this one included, were tries unlimited.
double estimated_guesses(const GroupSizes& sizes);

// Exact on the last two tries; before them, no losses are foreseen.
Cost estimated_cost(const GroupSizes& sizes, int tries);

}  // namespace madang::wordle
