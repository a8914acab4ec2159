// The coach's report on a game: how well each guess was chosen, and how kindly it turned out.
// docs/methods.md gives the formulas.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "games/wordle/coach/position.hpp"
#include "games/wordle/coach/search/cost.hpp"
#include "games/wordle/coach/search/parallel.hpp"

namespace madang::wordle {

// What a guess promises, given good play after it.
struct Outlook {
    double expected_guesses;  // this one included; a loss counts as one more than the tries left
    double win_chance;        // from 0 to 1
};

// `cost` is summed over so many `words`.
constexpr Outlook outlook_of(Cost cost, std::size_t words) {
    const auto share = [&](Cost count) {
        return static_cast<double>(count) / static_cast<double>(words);
    };
    return {.expected_guesses = share(guesses_in(cost) + losses_in(cost)),
            .win_chance = 1 - share(losses_in(cost))};
}

inline constexpr std::size_t kMostWordsListed = 12;

// The words that the coach thinks in. Besides the familiar ones it knows those that were played.
enum class Vocabulary : std::uint8_t { Whole, Familiar };

struct GuessReview {
    Row row;
    std::size_t words_before;
    std::size_t words_after;      // 0 once the answer is found
    std::vector<Word> remaining;  // those words, unless there are more than kMostWordsListed
    int skill;                    // from 0 to 100
    int luck;                     // from 0 to 100; 50 is neither good nor bad
    Outlook outlook;
    Word suggestion;  // the guess played, when the coach knows none better
    Outlook suggestion_outlook;
    bool proven;  // only then may `suggestion` be called the best of its vocabulary
};

struct Review {
    std::vector<GuessReview> guesses;
    int skill;  // the means over the guesses
    int luck;
};

// Slow: run it on a job. `game` need not be finished. Nothing if it was stopped, if there are no
// rows or they break the rules, or if no answer of the book fits them.
std::optional<Review> review_game(const WordBook& book, const Position& game,
                                  const std::stop_token& stop = {}, const Progress& progress = {},
                                  Vocabulary vocabulary = Vocabulary::Whole);
// In familiar words, and without the first row, which takes far longer than all the others.
std::optional<Review> review_after_opening(const WordBook& book, const Position& game,
                                           const std::stop_token& stop = {});

}  // namespace madang::wordle
