// A game in progress as the coach sees it: the rows played, and never the answer.
#pragma once

#include <vector>

#include "games/wordle/rules/feedback.hpp"
#include "games/wordle/rules/word_book.hpp"

namespace madang::wordle {

struct Position {
    std::vector<Row> rows;
    bool hard = false;
};

// The answers that fit every row, in alphabetical order, each once. Quick enough to call directly.
std::vector<Word> words_left(const WordBook& book, const Position& position);

}  // namespace madang::wordle
