// Nodes whose best guess can be read off without a search.
#pragma once

#include "games/wordle/coach/search/choice.hpp"
#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// Looks only at the answers themselves, which hard mode always allows. That settles most small
// nodes; for the others it gives a floor.
Choice choose_among_answers(const Node& node);

// With two tries, one answer of each group is found and the others are lost.
Choice choose_with_two_tries(const Node& node);

}  // namespace madang::wordle
