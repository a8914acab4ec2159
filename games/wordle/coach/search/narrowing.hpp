// Hard mode soon forbids most guesses. A table of just the legal ones makes every count below a
// node that much shorter.
#pragma once

#include <optional>

#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// A table of the node's answers and legal guesses, unless it would save too little to be worth it.
std::optional<FeedbackTable> narrowed_table(const Node& node);

}  // namespace madang::wordle
