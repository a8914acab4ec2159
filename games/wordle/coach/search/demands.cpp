#include "games/wordle/coach/search/demands.hpp"

#include <algorithm>
#include <functional>

namespace madang::wordle {
namespace {

void require_green(const Block& letters, std::uint8_t green, Block& met) {
#pragma omp simd
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        met[lane] &= plus_if(0, letters[lane] == green);
    }
}

template <std::size_t Length>
void require_copies(const WordBlock& guesses, std::uint8_t letter, std::uint8_t copies,
                    Block& met) {
#pragma omp simd
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        std::uint8_t held = 0;
#pragma GCC unroll 6
        for (std::size_t place = 0; place < Length; ++place) {
            held = plus_if(held, guesses[place][lane] == letter);
        }
        met[lane] &= plus_if(0, held >= copies);
    }
}

}  // namespace

Demands Demands::after(const Row& row) const {
    Demands next(hard_);
    if (!hard_) return next;
    next.length_ = static_cast<std::uint8_t>(row.guess.size());
    for (std::size_t place = 0; place < next.length_; ++place) {
        const Mark mark = row.feedback[place];
        if (mark == Mark::Green) next.greens_[place] = row.guess[place];
        if (mark != Mark::Grey) next.letters_[place] = row.guess[place];
    }
    std::ranges::sort(next.letters_, std::greater{});
    return next;
}

bool Demands::met_by(Word guess) const {
    for (std::size_t place = 0; place < length_; ++place) {
        if (greens_[place] != 0 && greens_[place] != guess[place]) return false;
    }
    return std::ranges::all_of(letters_, [&](char letter) {
        return letter == 0 ||
               std::ranges::count(guess, letter) >= std::ranges::count(letters_, letter);
    });
}

void Demands::test(std::span<const WordBlock> guesses, std::span<Block> met) const {
    std::array<std::uint8_t, kMaxWordLength> copies{};
    std::ranges::transform(letters_, copies.begin(), [&](char letter) {
        return static_cast<std::uint8_t>(std::ranges::count(letters_, letter));
    });
    const auto test_blocks = [&](auto length) {
        for (std::size_t block = 0; block < guesses.size(); ++block) {
            const WordBlock& words = guesses[block];
            Block passed;
            passed.fill(1);
            for (std::size_t i = 0; i < length && any(); ++i) {
                if (greens_[i] != 0) require_green(words[i], lane_letter(greens_[i]), passed);
                if (letters_[i] != 0) {
                    require_copies<length>(words, lane_letter(letters_[i]), copies[i], passed);
                }
            }
            met[block] = passed;
        }
    };
    vectorised([&] { with_length(length_, test_blocks); });
}

std::uint64_t Demands::key() const {
    constexpr unsigned kLetterBits = 5;  // the low bits of any letter are 1 to 26
    std::uint64_t key = 0;
    for (const Letters& letters : {greens_, letters_}) {
        for (const char letter : std::span(letters).first(length_)) {
            key = (key << kLetterBits) | (lane_letter(letter) % (1U << kLetterBits));
        }
    }
    return key;
}

}  // namespace madang::wordle
