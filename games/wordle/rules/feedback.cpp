#include "games/wordle/rules/feedback.hpp"

namespace madang::wordle {

Feedback Feedback::of(Word guess, Word answer) {
    std::array<std::uint8_t, kAlphabetSize> unmatched{};
    for (std::size_t place = 0; place < kWordLength; ++place) {
        if (guess[place] != answer[place]) {
            ++unmatched[letter_index(answer[place])];
        }
    }

    int code = 0;
    for (std::size_t place = 0; place < kWordLength; ++place) {
        std::uint8_t& copies = unmatched[letter_index(guess[place])];
        Mark mark = Mark::Grey;
        if (guess[place] == answer[place]) {
            mark = Mark::Green;
        } else if (copies > 0) {
            --copies;
            mark = Mark::Yellow;
        }
        code += static_cast<int>(mark) * kPlaceValues[place];
    }
    return Feedback(static_cast<std::uint8_t>(code));
}

}  // namespace madang::wordle
