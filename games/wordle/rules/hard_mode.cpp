#include "games/wordle/rules/hard_mode.hpp"

#include <algorithm>
#include <array>

namespace madang::wordle {

std::optional<HardModeFault> find_hard_mode_fault(const Row& previous, Word guess) {
    std::array<std::size_t, kAlphabetSize> revealed{};
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const char letter = previous.guess[place];
        const Mark mark = previous.feedback[place];
        if (mark == Mark::Green && guess[place] != letter) {
            return GreenMoved{.letter = letter, .place = place};
        }
        if (mark != Mark::Grey) {
            ++revealed[letter_index(letter)];
        }
    }
    for (const char letter : previous.guess) {
        const std::size_t copies = revealed[letter_index(letter)];
        if (static_cast<std::size_t>(std::ranges::count(guess, letter)) < copies) {
            return LetterMissing{.letter = letter, .copies = copies};
        }
    }
    return std::nullopt;
}

}  // namespace madang::wordle
