#include "tests/games/wordle/coach/oracle.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "games/wordle/rules/hard_mode.hpp"

namespace madang::wordle::testing {
namespace {

std::size_t random_below(std::size_t limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, limit));
}

Tally least_tally(const WordBook& book, Position& position, const std::vector<Word>& answers);

Tally tally_of(const WordBook& book, Position& position, const std::vector<Word>& answers,
               Word guess) {
    std::map<std::uint8_t, std::vector<Word>> groups;
    for (const Word answer : answers) {
        if (answer != guess) groups[Feedback::of(guess, answer).code()].push_back(answer);
    }
    Tally tally{.losses = 0, .guesses = answers.size()};
    for (const auto& [code, group] : groups) {
        position.rows.push_back({guess, Feedback(code)});
        const Tally rest = least_tally(book, position, group);
        position.rows.pop_back();
        tally.losses += rest.losses;
        tally.guesses += rest.guesses;
    }
    return tally;
}

bool tells_nothing(Word guess, const std::vector<Word>& answers) {
    return std::ranges::all_of(answers, [&](Word answer) {
        return Feedback::of(guess, answer) == Feedback::of(guess, answers.front());
    });
}

Tally least_tally(const WordBook& book, Position& position, const std::vector<Word>& answers) {
    if (position.rows.size() == kMaxTries) return {.losses = answers.size(), .guesses = 0};
    Tally least = tally_of(book, position, answers, answers.front());
    if (answers.size() == 1) return least;
    for (const Word guess : book.guesses()) {
        if (!is_legal(position, guess) || tells_nothing(guess, answers)) continue;
        least = std::min(least, tally_of(book, position, answers, guess));
    }
    return least;
}

}  // namespace

std::vector<Word> random_words(std::size_t count) {
    const std::size_t alphabet = 3 + random_below(8);
    const std::size_t free_places = 1 + random_below(kWordLength);
    std::vector<Word> words;
    while (words.size() < count) {
        std::string text = "abcab";
        for (std::size_t place = 0; place < free_places; ++place) {
            text[place] = static_cast<char>('a' + random_below(alphabet));
        }
        words.push_back(Word::parse(text).value());
    }
    return words;
}

WordBook random_book(std::size_t most_answers, std::size_t most_extra_guesses) {
    std::vector<Word> answers = random_words(1 + random_below(most_answers));
    return WordBook(std::move(answers), random_words(random_below(most_extra_guesses + 1)));
}

Position random_position(const WordBook& book, std::size_t most_rows) {
    const Word answer = book.answers()[random_below(book.answers().size())];
    Position position{.rows = {}, .hard = random_below(2) == 1};
    // Playing one guess over and over uses up tries while leaving plenty to solve.
    const Word guess = book.guesses()[random_below(book.guesses().size())];
    if (guess != answer) {
        position.rows.assign(random_below(most_rows + 1), {guess, Feedback::of(guess, answer)});
    }
    return position;
}

bool is_legal(const Position& position, Word guess) {
    return !position.hard || position.rows.empty() ||
           !find_hard_mode_fault(position.rows.back(), guess);
}

Tally brute_force(const WordBook& book, const Position& position, std::optional<Word> guess) {
    Position scratch = position;
    const std::vector<Word> answers = words_left(book, position);
    return guess ? tally_of(book, scratch, answers, *guess) : least_tally(book, scratch, answers);
}

}  // namespace madang::wordle::testing
