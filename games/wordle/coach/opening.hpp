// The choice of a first guess for a whole book, with the openers shared out among the cores.
#pragma once

#include <cstddef>
#include <stop_token>

#include "games/wordle/coach/progress.hpp"
#include "games/wordle/coach/search/node.hpp"

namespace madang::wordle {

// The best of the `width` likeliest openers, each searched that wide. Meaningless if stopped.
Word best_opener(const Node& root, std::size_t width, const std::stop_token& stop,
                 const Progress& progress);

}  // namespace madang::wordle
