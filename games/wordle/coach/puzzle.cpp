#include "games/wordle/coach/puzzle.hpp"

#include <algorithm>
#include <iterator>

namespace madang::wordle {

Puzzle Puzzle::at(const WordBook& book, const Position& position) {
    Demands demands(position.hard);
    if (!position.rows.empty()) demands = demands.after(position.rows.back());
    return {.answers = words_left(book, position),
            .book_guesses = book.guesses(),
            .demands = demands,
            .tries = static_cast<int>(kMaxTries - position.rows.size())};
}

Puzzle Puzzle::after(const Row& row) const {
    Puzzle next{.answers = {},
                .book_guesses = book_guesses,
                .demands = demands.after(row),
                .tries = tries - 1};
    std::ranges::copy_if(answers, std::back_inserter(next.answers), [&](Word answer) {
        return Feedback::of(row.guess, answer) == row.feedback;
    });
    return next;
}

std::vector<Word> Puzzle::probes() const {
    std::vector<Word> words;
    words.reserve(book_guesses.size());
    std::ranges::set_difference(book_guesses, answers, std::back_inserter(words));
    if (demands.any()) std::erase_if(words, [&](Word word) { return !demands.met_by(word); });
    return words;
}

std::optional<FeedbackTable> Puzzle::table(Threads threads, const std::stop_token& stop,
                                           std::size_t most_bytes) const {
    const std::vector<Word> others = probes();
    const std::size_t length = answers.front().size();
    // In 64 bits, which a size_t is not in the browser.
    const std::uint64_t cells = std::uint64_t{answers.size()} * (answers.size() + others.size());
    if (cells * planes_for(length) > std::min(most_bytes, most_table_bytes(length))) {
        return std::nullopt;
    }
    FeedbackTable table(answers, others, threads, stop);
    if (stop.stop_requested()) return std::nullopt;
    return table;
}

}  // namespace madang::wordle
