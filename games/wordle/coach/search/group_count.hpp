// The search's inner loop: into how many groups each guess of the table divides a node's answers.
#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// A count for each column, or 0 where hard mode forbids the guess. A win is a group too.
// Once stopped, it leaves the rest at 0.
std::vector<std::uint8_t> count_groups(const Node& node, const std::stop_token& stop = {});

}  // namespace madang::wordle
