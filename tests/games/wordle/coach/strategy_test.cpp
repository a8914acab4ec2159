#include "games/wordle/coach/strategy.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "tests/games/wordle/coach/books.hpp"
#include "tests/games/wordle/coach/oracle.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

Tally tally_for(const Strategy& strategy) {
    Tally tally{.losses = strategy.losses(), .guesses = 0};
    for (const Path& path : strategy.paths) tally.guesses += std::min(path.size(), kMaxTries);
    return tally;
}

// Every answer is found by legal guesses, and equal colours always lead to the same next guess.
bool is_playable(const Strategy& strategy, const WordBook& book, bool hard) {
    std::map<std::string, Word> guess_after;
    std::vector<Word> found;
    for (const Path& path : strategy.paths) {
        Position position{.rows = {}, .hard = hard};
        std::string colours;
        for (const Word guess : path) {
            if (!book.find(guess) || !is_legal(position, guess)) return false;
            if (guess_after.emplace(colours, guess).first->second != guess) return false;
            position.rows.push_back({guess, Feedback::of(guess, path.back())});
            colours += std::to_string(position.rows.back().feedback.index()) + ' ';
        }
        found.push_back(path.back());
    }
    return found == words_left(book, {});
}

TEST_CASE("the exact search agrees with brute force") {
    CHECK(rc::check([] {
        const WordBook book = random_book(9, 6);
        const bool hard = *rc::gen::arbitrary<bool>();
        std::optional<Word> first;
        if (*rc::gen::arbitrary<bool>()) first = book.guesses().back();

        const Strategy strategy = find_strategy(book, {first, hard, true}).value();
        RC_ASSERT(is_playable(strategy, book, hard));
        RC_ASSERT(tally_for(strategy) == brute_force(book, {.rows = {}, .hard = hard}, first));
    }));
}

TEST_CASE("the quick search is playable and never beats the exact one") {
    CHECK(rc::check([] {
        const WordBook book = random_book(40, 40);
        const bool hard = *rc::gen::arbitrary<bool>();
        const Strategy quick = find_strategy(book, {.hard = hard}).value();
        const Strategy exact = find_strategy(book, {.hard = hard, .exact = true}).value();
        RC_ASSERT(is_playable(quick, book, hard));
        RC_ASSERT(is_playable(exact, book, hard));
        RC_ASSERT(tally_for(exact) <= tally_for(quick));
    }));
}

TEST_CASE("hard mode can be trapped, and a lost game still ends at its answer") {
    const StrategyOptions options{.first = word("batch"), .hard = true, .exact = true};
    const Strategy trapped = find_strategy(trap_book(), options).value();
    CHECK(trapped.total_guesses() == 1 + 2 + 3 + 4 + 5 + 6 + 7);
    CHECK(trapped.worst_guesses() == 7);
    CHECK(trapped.losses() == 1);

    const Strategy free = find_strategy(trap_book(), {.first = word("batch")}).value();
    CHECK(free.losses() == 0);
}

TEST_CASE("an answer listed twice is solved once") {
    const Strategy strategy = find_strategy(WordBook(words({"spill", "spill"})), {}).value();
    CHECK(strategy.paths == std::vector<Path>{words({"spill"})});
}

TEST_CASE("a book too large for a table is solved, but not proven") {
    const WordBook book(every_word_of("abcdef"));
    CHECK_FALSE(find_strategy(book, {.exact = true}));
    CHECK(is_playable(find_strategy(book, {.hard = true}).value(), book, true));
}

TEST_CASE("solving reports each answer as it is solved") {
    const WordBook book(every_word_of("abc"));
    std::size_t reports = 0;
    const auto count = [&](std::size_t done, std::size_t total) {
        if (done == reports + 1 && total == book.answers().size()) ++reports;
    };
    CHECK(find_strategy(book, {.first = word("abcab")}, count));
    CHECK(reports == book.answers().size());
}

}  // namespace
}  // namespace madang::wordle::testing
