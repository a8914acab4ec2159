#include "games/wordle/coach/hint.hpp"

#include "games/wordle/coach/advice.hpp"

namespace madang::wordle {
namespace {

constexpr Work kHintBudget = 30'000'000;

bool is_over(const Position& position) {
    return position.rows.size() >= kMaxTries ||
           (!position.rows.empty() && position.rows.back().feedback.is_win());
}

}  // namespace

std::optional<Hint> find_hint(const WordBook& book, const Position& position,
                              const std::stop_token& stop, std::span<const Clue> clues) {
    if (is_over(position)) return std::nullopt;
    Puzzle puzzle = Puzzle::at(book, position);
    puzzle.book_guesses = book.familiar();
    keep_fitting(puzzle.answers, clues);
    if (puzzle.answers.empty()) return std::nullopt;

    const auto advice = advise(puzzle, std::nullopt, kHintBudget, stop);
    if (!advice) return std::nullopt;
    return Hint{puzzle.answers.size(), advice->guess, advice->proven};
}

}  // namespace madang::wordle
