// The vector code against the plain rules.
#include <algorithm>
#include <set>

#include "games/wordle/coach/search/estimate.hpp"
#include "games/wordle/coach/search/group_count.hpp"
#include "games/wordle/coach/search/narrowing.hpp"
#include "games/wordle/coach/search/search.hpp"
#include "tests/games/wordle/coach/books.hpp"
#include "tests/games/wordle/coach/oracle.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

TEST_CASE("the table holds the rules' feedback for every pattern of repeated letters") {
    const std::vector<Word> all =
        GENERATE(every_word_of("abcd"), every_word_of("ㄱㄴㅏ", kSixJamo));
    const FeedbackTable table(all, {}, Threads::All);
    std::size_t wrong = 0;
    for (Column answer = 0; answer < all.size(); answer += 3) {
        for (Column guess = 0; guess < all.size(); ++guess) {
            if (table.feedback(guess, answer) != Feedback::of(all[guess], all[answer])) ++wrong;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("groups are counted for just the guesses that hard mode allows") {
    CHECK(rc::check([] {
        // Up to 150 answers reaches both ways of counting.
        const std::vector<Word> words = random_words(150, random_shape());
        const auto answers = std::span(words).first(*rc::gen::inRange<std::size_t>(1, 151));
        const FeedbackTable table(answers, std::span(words).subspan(answers.size()));
        const Position position{{{words.back(), Feedback::of(words.back(), words.front())}},
                                *rc::gen::arbitrary<bool>()};
        const Demands demands = Demands(position.hard).after(position.rows.back());
        const GroupCounts counts(Node::whole(table, demands, 5));

        for (std::size_t column = 0; column < words.size(); column += 7) {
            std::set<std::size_t> codes;
            for (const Word answer : answers)
                codes.insert(Feedback::of(words[column], answer).index());
            const bool legal = is_legal(position, words[column]);
            RC_ASSERT(demands.met_by(words[column]) == legal);
            RC_ASSERT(counts[column] == (legal ? std::ssize(codes) : 0));
        }
    }));
}

TEST_CASE("six cells can make more groups than a byte counts") {
    const std::vector<Word> all = every_word_of("ㄱㄴㄷㄹㅁㅂㅅ", kSixJamo);
    std::vector<Word> answers;
    for (std::size_t index = 0; index < all.size(); index += 59) answers.push_back(all[index]);
    const FeedbackTable table(answers, {});
    const GroupCounts counts(Node::whole(table, Demands(false), 6));
    std::vector<int> expected;
    for (std::size_t column = 0; column < answers.size(); ++column) {
        int groups = 1;
        group_sizes(answers[column], answers).for_each_left([&](auto, auto) { ++groups; });
        expected.push_back(groups);
        REQUIRE(counts[column] == groups);
    }
    const auto best = std::ranges::max_element(expected);
    CHECK(*best > 255);
    CHECK(counts.highest() == *best);
    CHECK(counts.find(*best) == static_cast<std::size_t>(best - expected.begin()));
}

TEST_CASE("a narrowed table keeps the node's answers and exactly the legal guesses") {
    const std::vector<Word> all = every_word_of("abcd");
    const FeedbackTable table(all, {});
    const Node root = Node::whole(table, Demands(true), 6);
    const Split split(root, table.column_of(word("aabcd")));
    std::size_t narrowed_count = 0;
    for (const Node& group : split.groups()) {
        const auto narrowed = narrowed_table(group);
        if (!narrowed) continue;
        ++narrowed_count;
        const auto legal =
            std::ranges::count_if(all, [&](Word guess) { return group.demands.met_by(guess); });
        CHECK(narrowed->guess_count() == static_cast<std::size_t>(legal));
        CHECK(Node::whole(*narrowed, group.demands, group.tries).key() == group.key());
    }
    CHECK(narrowed_count > 0);
}

TEST_CASE("a search that runs out of budget names no guess") {
    const std::vector<Word> all = every_word_of("abcd");
    const FeedbackTable table(all, {});
    Search search(kEveryGuess, 2'000'000, {});
    CHECK_FALSE(search.best_guess(Node::whole(table, Demands(false), 6)).guess);
    CHECK(search.gave_up());
}

}  // namespace
}  // namespace madang::wordle::testing
