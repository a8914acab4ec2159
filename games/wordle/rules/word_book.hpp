// The words of a game: the answers in their daily order, and every word accepted as a guess.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

class WordBook {
public:
    // `answers` must not be empty. Every answer is also a guess.
    explicit WordBook(std::vector<Word> answers, std::vector<Word> extra_guesses = {});

    // In the order given, repeats included.
    [[nodiscard]] std::span<const Word> answers() const { return answers_; }
    // Sorted, each word once.
    [[nodiscard]] std::span<const Word> guesses() const { return guesses_; }

    [[nodiscard]] bool accepts(Word guess) const;
    // Days outside the list wrap around, those before day 0 too.
    [[nodiscard]] Word answer_on(int day) const;
    // Of the answers and their order. It is saved with games, so the function never changes.
    [[nodiscard]] std::uint64_t fingerprint() const;

private:
    std::vector<Word> answers_;
    std::vector<Word> guesses_;
};

}  // namespace madang::wordle
