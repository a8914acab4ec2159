#include "games/wordle/coach/search/feedback_table.hpp"

#include <algorithm>

namespace madang::wordle {
namespace {

template <std::size_t Length>
using Letters = std::array<std::uint8_t, Length>;

template <std::size_t Length>
std::vector<WordBlock> to_blocks(std::span<const Word> words) {
    std::vector<WordBlock> blocks(blocks_for(words.size()));
    for (std::size_t index = 0; index < words.size(); ++index) {
#pragma GCC unroll 6
        for (std::size_t place = 0; place < Length; ++place) {
            blocks[index / kLanes][place][index % kLanes] = lane_letter(words[index][place]);
        }
    }
    return blocks;
}

// Feedback::of without branches. Leaving out the greens, a letter is yellow when the answer holds
// more copies of it than the guess has used to its left.
template <std::size_t Length>
Codes<Length> feedback_of(const WordBlock& guesses, const Letters<Length>& answer) {
    constexpr Letters<kMaxWordLength> kPlaceValues{1, 3, 9, 27, 81, 1};
    Codes<Length> codes;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        Letters<Length> unmatched{};  // the answer, with 0 where the guess is green
#pragma GCC unroll 6
        for (std::size_t place = 0; place < Length; ++place) {
            unmatched[place] = plus_if(0, guesses[place][lane] != answer[place], answer[place]);
        }
        Letters<planes_for(Length)> code{};
#pragma GCC unroll 6
        for (std::size_t place = 0; place < Length; ++place) {
            const std::uint8_t letter = guesses[place][lane];
            std::uint8_t held = 0;
            std::uint8_t used = 0;
#pragma GCC unroll 6
            for (std::size_t other = 0; other < Length; ++other) {
                held = plus_if(held, letter == unmatched[other]);
                const std::uint8_t spent = plus_if(0, unmatched[other] != 0, guesses[other][lane]);
                if (other < place) used = plus_if(used, letter == spent);
            }
            const std::uint8_t yellow = plus_if(0, held > used, kPlaceValues[place]);
            const auto green = static_cast<std::uint8_t>(2 * kPlaceValues[place]);
            code[place / kWordLength] += unmatched[place] == 0 ? green : yellow;
        }
        codes[0][lane] = code[0];
        if constexpr (Length > kWordLength) codes[1][lane] = code[1];
    }
    return codes;
}

template <std::size_t Length>
void fill_row(std::span<const WordBlock> guesses, Word answer, std::uint8_t* row) {
    vectorised([&] {
        Letters<Length> letters{};
        std::transform(answer.begin(), answer.begin() + Length, letters.begin(), lane_letter);
        for (std::size_t block = 0; block < guesses.size(); ++block) {
            const Codes<Length> codes = feedback_of<Length>(guesses[block], letters);
            std::memcpy(&row[block * sizeof codes], &codes, sizeof codes);
        }
    });
}

}  // namespace

FeedbackTable::FeedbackTable(std::span<const Word> answers, std::span<const Word> probes,
                             Threads threads, const std::stop_token& stop)
    : length_(answers.front().size()),
      guesses_(answers.begin(), answers.end()),
      rows_(answers.size()) {
    guesses_.insert(guesses_.end(), probes.begin(), probes.end());
    guess_blocks_ = with_length(length_, [&](auto length) { return to_blocks<length>(guesses_); });
    const std::size_t width = guess_blocks_.size() * kLanes * planes_for(length_);
    for (auto& row : rows_) row = std::make_unique_for_overwrite<std::uint8_t[]>(width);

    constexpr std::size_t kRowsPerTask = 64;
    const std::size_t tasks = (answers.size() + kRowsPerTask - 1) / kRowsPerTask;
    const auto fill = with_length(length_, [](auto length) { return &fill_row<length>; });
    in_parallel(tasks, threads, [&](std::size_t task) {
        const std::size_t end = std::min((task + 1) * kRowsPerTask, answers.size());
        for (std::size_t row = task * kRowsPerTask; row < end && !stop.stop_requested(); ++row) {
            fill(guess_blocks_, answers[row], rows_[row].get());
        }
    });
}

Column FeedbackTable::column_of(Word guess) const {
    return static_cast<Column>(std::ranges::find(guesses_, guess) - guesses_.begin());
}

}  // namespace madang::wordle
