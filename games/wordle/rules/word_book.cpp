#include "games/wordle/rules/word_book.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>
#include "engine/core/fingerprint.hpp"

namespace madang::wordle {

WordBook::WordBook(std::vector<Word> answers, std::vector<Word> extra_guesses)
    : answers_(std::move(answers)), guesses_(std::move(extra_guesses)) {
    assert(!answers_.empty());
    guesses_.insert(guesses_.end(), answers_.begin(), answers_.end());
    std::ranges::sort(guesses_);
    const auto repeats = std::ranges::unique(guesses_);
    guesses_.erase(repeats.begin(), repeats.end());
}

bool WordBook::accepts(Word guess) const {
    return std::ranges::binary_search(guesses_, guess);
}

Word WordBook::answer_on(int day) const {
    const auto size = static_cast<int>(answers_.size());
    return answers_[static_cast<std::size_t>(((day % size) + size) % size)];
}

std::uint64_t WordBook::fingerprint() const {
    std::uint64_t hash = kEmptyFingerprint;
    for (const Word answer : answers_) hash = fingerprint_of(answer.text(), hash);
    return hash;
}

}  // namespace madang::wordle
