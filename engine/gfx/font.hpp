#pragma once

#include <cstdint>

namespace madang {

enum class Weight : std::uint8_t { Regular, Semibold, Bold };

struct Font {
    int pixels = 0;
    Weight weight = Weight::Regular;
    // Every digit as wide as a 0, so that a running clock does not wobble.
    bool tabular = false;

    // Where render() puts the baseline, and how tall its picture is.
    [[nodiscard]] constexpr int ascent() const { return pixels + 1; }
    [[nodiscard]] constexpr int height() const { return ascent() + pixels * 3 / 10 + 1; }
    constexpr bool operator==(const Font&) const = default;
};

}  // namespace madang
