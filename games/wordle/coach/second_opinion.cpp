#include "games/wordle/coach/second_opinion.hpp"

#include <algorithm>
#include <iterator>

namespace madang::wordle {
namespace {

constexpr Work kOpinionBudget = 60'000'000;

bool is_much_better(Cost cost, Cost rival_cost, Cost words) {
    constexpr Cost kWordsPerGuessSaved = 4;
    constexpr Cost kWordsPerGameSaved = 20;
    const Cost games_saved = losses_in(rival_cost) - losses_in(cost);
    const Cost guesses_saved = guesses_in(rival_cost) - guesses_in(cost) + games_saved;
    return games_saved >= 0 && (games_saved * kWordsPerGameSaved >= words ||
                                guesses_saved * kWordsPerGuessSaved >= words);
}

}  // namespace

SecondOpinion second_opinion(const WordBook& book, Puzzle puzzle, const Advice& advice,
                             const std::stop_token& stop) {
    const Cost words = std::ssize(puzzle.answers);
    const bool nothing_to_add =
        book.familiar().size() == book.guesses().size() || advice.cost == perfect_cost(words);
    if (nothing_to_add) return {.proven = advice.proven};

    // The puzzle may have guesses of a saved game that the book no longer accepts.
    const std::span<const Word> known = puzzle.book_guesses;
    std::vector<Word> all;
    std::ranges::set_union(book.guesses(), known, std::back_inserter(all));
    puzzle.book_guesses = all;
    const auto whole = advise_by_search(puzzle, advice.guess, kOpinionBudget, stop);
    if (!whole) return {};

    SecondOpinion opinion{.proven = whole->proven && whole->rival_cost <= whole->cost};
    if (!std::ranges::binary_search(known, whole->guess) &&
        is_much_better(whole->cost, whole->rival_cost, words)) {
        opinion.obscure = {whole->guess, outlook_of(whole->cost, puzzle.answers.size())};
    }
    return opinion;
}

}  // namespace madang::wordle
