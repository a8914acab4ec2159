#include "games/wordle/coach/search/feedback_table.hpp"

#include <algorithm>

namespace madang::wordle {
namespace {

using Letters = std::array<std::uint8_t, kWordLength>;

std::vector<WordBlock> to_blocks(std::span<const Word> words) {
    std::vector<WordBlock> blocks(blocks_for(words.size()));
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (std::size_t place = 0; place < kWordLength; ++place) {
            blocks[index / kLanes][place][index % kLanes] = lane_letter(words[index][place]);
        }
    }
    return blocks;
}

// Feedback::of without branches. Leaving out the greens, a letter is yellow when the answer holds
// more copies of it than the guess has used to its left.
Block feedback_of(const WordBlock& guesses, const Letters& answer) {
    constexpr Letters kPlaceValues{1, 3, 9, 27, 81};
    Block codes;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        Letters unmatched{};  // the answer, with 0 where the guess is green
#pragma GCC unroll 5
        for (std::size_t place = 0; place < kWordLength; ++place) {
            unmatched[place] = plus_if(0, guesses[place][lane] != answer[place], answer[place]);
        }
        std::uint8_t code = 0;
#pragma GCC unroll 5
        for (std::size_t place = 0; place < kWordLength; ++place) {
            const std::uint8_t letter = guesses[place][lane];
            std::uint8_t held = 0;
            std::uint8_t used = 0;
#pragma GCC unroll 5
            for (std::size_t other = 0; other < kWordLength; ++other) {
                held = plus_if(held, letter == unmatched[other]);
                const std::uint8_t spent = plus_if(0, unmatched[other] != 0, guesses[other][lane]);
                if (other < place) used = plus_if(used, letter == spent);
            }
            const std::uint8_t yellow = plus_if(0, held > used, kPlaceValues[place]);
            const auto green = static_cast<std::uint8_t>(2 * kPlaceValues[place]);
            code += unmatched[place] == 0 ? green : yellow;
        }
        codes[lane] = code;
    }
    return codes;
}

void fill_row(std::span<const WordBlock> guesses, Word answer, std::span<std::uint8_t> row) {
    vectorised([&] {
        Letters letters{};
        std::ranges::transform(answer, letters.begin(), lane_letter);
        for (std::size_t block = 0; block < guesses.size(); ++block) {
            const Block codes = feedback_of(guesses[block], letters);
            std::memcpy(&row[block * kLanes], codes.data(), kLanes);
        }
    });
}

}  // namespace

FeedbackTable::FeedbackTable(std::span<const Word> answers, std::span<const Word> probes,
                             Threads threads, const std::stop_token& stop)
    : guesses_(answers.begin(), answers.end()), rows_(answers.size()) {
    guesses_.insert(guesses_.end(), probes.begin(), probes.end());
    guess_blocks_ = to_blocks(guesses_);
    const std::size_t width = guess_blocks_.size() * kLanes;
    for (auto& row : rows_) row = std::make_unique_for_overwrite<std::uint8_t[]>(width);

    constexpr std::size_t kRowsPerTask = 64;
    const std::size_t tasks = (answers.size() + kRowsPerTask - 1) / kRowsPerTask;
    in_parallel(tasks, threads, [&](std::size_t task) {
        const std::size_t end = std::min((task + 1) * kRowsPerTask, answers.size());
        for (std::size_t row = task * kRowsPerTask; row < end && !stop.stop_requested(); ++row) {
            fill_row(guess_blocks_, answers[row], {rows_[row].get(), width});
        }
    });
}

Column FeedbackTable::column_of(Word guess) const {
    return static_cast<Column>(std::ranges::find(guesses_, guess) - guesses_.begin());
}

}  // namespace madang::wordle
