// The colours that a guess earns, packed into one base-3 number so that they can index a table.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

inline constexpr std::size_t kMaxTries = 6;

// In rising order of what they reveal; each value is also the mark's digit in a feedback code.
enum class Mark : std::uint8_t { Grey, Yellow, Green };

class Feedback {
public:
    static constexpr std::size_t kCodeCount = 243;
    static constexpr std::uint8_t kWinCode = kCodeCount - 1;

    // The first letter's mark is the least significant digit of `code`.
    constexpr explicit Feedback(std::uint8_t code) : code_(code) {}

    [[nodiscard]] constexpr std::uint8_t code() const { return code_; }
    [[nodiscard]] constexpr bool is_win() const { return code_ == kWinCode; }
    [[nodiscard]] constexpr Mark operator[](std::size_t place) const {
        return static_cast<Mark>(code_ / kPlaceValues[place] % 3);
    }

    // Greens first; then, left to right, yellow while the answer has an unmatched copy.
    static Feedback of(Word guess, Word answer);

    friend bool operator==(Feedback, Feedback) = default;

private:
    static constexpr std::array<int, kWordLength> kPlaceValues{1, 3, 9, 27, 81};

    std::uint8_t code_;
};

// One played line of the grid.
struct Row {
    Word guess;
    Feedback feedback;

    friend bool operator==(const Row&, const Row&) = default;
};

}  // namespace madang::wordle
