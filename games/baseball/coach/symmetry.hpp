// Early in a game most guesses are the same question with the digits renamed or the places
// shuffled. Searching one guess of each kind is what makes the solver fast enough to run live.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

using DigitSet = std::bitset<kDigitValues>;

// The renamings and shuffles that leave every guess so far unchanged.
class Symmetry {
public:
    explicit Symmetry(Variant variant);

    [[nodiscard]] Symmetry after(const Code& guess) const;

    // The positions in `codes` of the lowest guess of each kind. `live` has the digits that some
    // possible secret still holds; the others can stand in for each other.
    [[nodiscard]] std::vector<std::uint16_t> distinct(const std::vector<Code>& codes,
                                                      DigitSet live) const;

private:
    // Moves the digit at `place` to `places[place]` and renames it `names[digit]`.
    struct Shuffle {
        std::array<std::uint8_t, kMaxDigits> places{};
        std::array<std::uint8_t, kDigitValues> names{};
    };

    [[nodiscard]] bool extend(Shuffle& shuffle, const Code& guess) const;

    Variant variant_;
    DigitSet guessed_;
    std::vector<Shuffle> shuffles_;  // The first changes nothing.
};

}  // namespace madang::baseball
