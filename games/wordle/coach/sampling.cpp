#include "games/wordle/coach/sampling.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <functional>
#include <utility>

#include "games/wordle/coach/search/contenders.hpp"

namespace madang::wordle {
namespace {

constexpr std::size_t kSampledAnswers = 2500;
constexpr std::size_t kSampledProbes = 3500;

std::vector<Word> even_sample(std::span<const Word> words, std::size_t most) {
    const std::size_t count = std::min(most, words.size());
    std::vector<Word> sample;
    sample.reserve(count);
    for (std::size_t i = 0; i < count; ++i) sample.push_back(words[i * words.size() / count]);
    return sample;
}

template <typename Visit>
void for_each_distinct_letter(Word word, Visit visit) {
    std::bitset<kAlphabetSize> seen;
    for (const char letter : word) {
        if (!seen[letter_index(letter)]) visit(letter_index(letter));
        seen[letter_index(letter)] = true;
    }
}

// A letter tells the most when half of the answers hold it.
std::vector<Word> most_telling(std::span<const Word> guesses, std::span<const Word> answers) {
    std::array<std::size_t, kAlphabetSize> holders{};
    for (const Word answer : answers) {
        for_each_distinct_letter(answer, [&](std::size_t letter) { ++holders[letter]; });
    }
    std::vector<std::pair<std::size_t, Word>> ranked;
    for (const Word guess : guesses) {
        std::size_t worth = 0;
        for_each_distinct_letter(guess, [&](std::size_t letter) {
            worth += holders[letter] * (answers.size() - holders[letter]);
        });
        ranked.emplace_back(worth, guess);
    }
    const auto kept = static_cast<std::ptrdiff_t>(std::min(kSampledProbes, ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + kept, std::greater{});
    ranked.erase(ranked.begin() + kept, ranked.end());

    std::vector<Word> words;
    words.reserve(ranked.size());
    for (const auto& [worth, word] : ranked) words.push_back(word);
    return words;
}

}  // namespace

Word guess_by_sampling(const Puzzle& puzzle, const std::stop_token& stop) {
    if (puzzle.tries == 1) return puzzle.answers.front();

    const std::vector<Word> answers = even_sample(puzzle.answers, kSampledAnswers);
    std::vector<Word> guesses = puzzle.probes();
    std::ranges::set_difference(puzzle.answers, answers, std::back_inserter(guesses));
    const FeedbackTable table(answers, most_telling(guesses, answers), Threads::All, stop);
    if (stop.stop_requested()) return answers.front();

    const Node node = Node::whole(table, puzzle.demands, puzzle.tries);
    const std::vector<Column> likeliest = Contenders(node, stop).shortlist(1);
    return likeliest.empty() ? answers.front() : table.guess(likeliest.front());
}

}  // namespace madang::wordle
