#pragma once

#include <algorithm>
#include <cstdint>

namespace madang {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    // The same colour, with its opacity multiplied by `opacity`.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.F, 1.F))};
    }
    constexpr bool operator==(const Color&) const = default;
};

// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

inline constexpr Color kWhite = rgb(0xFFFFFF);
inline constexpr Color kBlack = rgb(0x000000);

constexpr Color mix(Color from, Color to, float t) {
    const auto channel = [t](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * t));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

constexpr Color multiplied(Color a, Color b) {
    const auto channel = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b)};
}

}  // namespace madang
