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
    std::map<std::size_t, std::vector<Word>> groups;
    for (const Word answer : answers) {
        if (answer != guess) groups[Feedback::of(guess, answer).index()].push_back(answer);
    }
    Tally tally{.losses = 0, .guesses = answers.size()};
    for (const auto& [index, group] : groups) {
        position.rows.push_back({guess, Feedback(index, guess.size())});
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

std::vector<Word> random_words(std::size_t count, WordShape shape) {
    const std::string letters =
        to_cells(shape == kFiveLetters ? "abcdefghij" : "ㄱㅏㄴㅣㄹㅗㅅㅇㅎㅓ", shape.alphabet)
            ->letters;
    const std::size_t alphabet = 3 + random_below(8);
    const std::size_t free_places = 1 + random_below(shape.length);
    std::vector<Word> words;
    while (words.size() < count) {
        Cells cells;
        for (std::size_t place = 0; place < shape.length; ++place) {
            const bool fixed = place + free_places < shape.length;
            cells.letters += letters[fixed ? place % 3 : random_below(alphabet)];
        }
        words.push_back(Word::parse(to_text(cells), shape).value());
    }
    return words;
}

WordShape random_shape() {
    return random_below(2) == 0 ? kFiveLetters : kSixJamo;
}

WordBook random_book(std::size_t most_answers, std::size_t most_extra_guesses) {
    const WordShape shape = random_shape();
    std::vector<Word> answers = random_words(1 + random_below(most_answers), shape);
    return WordBook(std::move(answers), random_words(random_below(most_extra_guesses + 1), shape));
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
