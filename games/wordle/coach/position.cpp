#include "games/wordle/coach/position.hpp"

#include <algorithm>
#include <iterator>

namespace madang::wordle {

std::vector<Word> words_left(const WordBook& book, const Position& position) {
    std::vector<Word> words;
    std::ranges::copy_if(book.answers(), std::back_inserter(words), [&](Word answer) {
        return std::ranges::all_of(position.rows, [&](const Row& row) {
            return Feedback::of(row.guess, answer) == row.feedback;
        });
    });
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

}  // namespace madang::wordle
