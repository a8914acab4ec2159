#include "games/wordle/coach/hint.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "games/wordle/coach/second_opinion.hpp"

namespace madang::wordle {
namespace {

constexpr Work kHintBudget = 30'000'000;

bool holds(Word word, char letter) {
    return std::ranges::find(word, letter) != word.end();
}

// An untried letter if there is one, and of those the one that comes nearest to halving the words.
char most_telling_letter(Word guess, const Position& position, std::span<const Word> words) {
    return std::ranges::min(guess, {}, [&](char letter) {
        const bool tried = std::ranges::any_of(
            position.rows, [&](const Row& row) { return holds(row.guess, letter); });
        const auto holders =
            std::ranges::count_if(words, [&](Word word) { return holds(word, letter); });
        return std::tuple{tried, holders == 0, std::abs((2 * holders) - std::ssize(words))};
    });
}

bool is_over(const Position& position) {
    return position.rows.size() >= kMaxTries ||
           (!position.rows.empty() && position.rows.back().feedback.is_win());
}

}  // namespace

std::optional<Hint> find_hint(const WordBook& book, const Position& position,
                              const std::stop_token& stop) {
    if (is_over(position)) return std::nullopt;
    Puzzle puzzle = Puzzle::at(book, position);
    puzzle.book_guesses = book.familiar();
    if (puzzle.answers.empty()) return std::nullopt;

    const auto advice = advise(puzzle, std::nullopt, kHintBudget, stop);
    if (!advice) return std::nullopt;
    const SecondOpinion opinion = second_opinion(book, puzzle, *advice, stop);
    if (stop.stop_requested()) return std::nullopt;
    return Hint{.words_left = puzzle.answers.size(),
                .letter = most_telling_letter(advice->guess, position, puzzle.answers),
                .guess = advice->guess,
                .proven = opinion.proven,
                .obscure = opinion.obscure};
}

}  // namespace madang::wordle
