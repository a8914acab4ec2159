#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

Feedback Feedback::of(Word guess, Word answer) {
    return with_length(guess.size(), [&](auto constant) {
        constexpr std::size_t length = constant;
        std::array<std::uint8_t, kAlphabetSize> unmatched{};
#pragma GCC unroll 6
        for (std::size_t place = 0; place < length; ++place) {
            if (guess[place] != answer[place]) ++unmatched[letter_index(answer[place])];
        }

        std::size_t index = 0;
#pragma GCC unroll 6
        for (std::size_t place = 0; place < length; ++place) {
            std::uint8_t& copies = unmatched[letter_index(guess[place])];
            Mark mark = Mark::Grey;
            if (guess[place] == answer[place]) {
                mark = Mark::Green;
            } else if (copies > 0) {
                --copies;
                mark = Mark::Yellow;
            }
            index += static_cast<std::size_t>(mark) * kPlaceValues[place];
        }
        return Feedback(index, length);
    });
}

}  // namespace madang::wordle
