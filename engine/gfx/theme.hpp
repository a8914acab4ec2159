#pragma once

#include "engine/gfx/color.hpp"

namespace madang {

inline constexpr float kControlRadius = 10;
inline constexpr float kCardRadius = 14;

struct Theme {
    bool dark = false;
    Color background;
    Color card;
    Color sunken;
    Color line;
    Color ink;
    Color soft_ink;
    Color accent;
    Color on_accent;
    // These three are legible as text on the background and on a card.
    Color good;
    Color warning;
    Color danger;

    // For a game's own colours.
    [[nodiscard]] constexpr Color pick(Color in_light, Color in_dark) const {
        return dark ? in_dark : in_light;
    }
    // A pale wash of `color` on a card. The dark theme deepens it, or it would turn to grey.
    [[nodiscard]] constexpr Color wash(Color color) const {
        return dark ? mix(card, multiplied(color, color), 0.22F) : mix(card, color, 0.15F);
    }
};

inline constexpr Theme kLightTheme{.dark = false,
                                   .background = rgb(0xF6F2EA),
                                   .card = rgb(0xFFFFFF),
                                   .sunken = rgb(0xECE6DA),
                                   .line = rgb(0xD9D2C3),
                                   .ink = rgb(0x22201C),
                                   .soft_ink = rgb(0x6B655A),
                                   .accent = rgb(0x2456A6),
                                   .on_accent = rgb(0xFFFFFF),
                                   .good = rgb(0x2E7A3E),
                                   .warning = rgb(0x8A6400),
                                   .danger = rgb(0xB93A26)};

inline constexpr Theme kDarkTheme{.dark = true,
                                  .background = rgb(0x181614),
                                  .card = rgb(0x24211D),
                                  .sunken = rgb(0x302C27),
                                  .line = rgb(0x423D36),
                                  .ink = rgb(0xF0EBE1),
                                  .soft_ink = rgb(0xA9A194),
                                  .accent = rgb(0x7FB0FF),
                                  .on_accent = rgb(0x10213D),
                                  .good = rgb(0x6CC47C),
                                  .warning = rgb(0xE5B942),
                                  .danger = rgb(0xFF8A75)};

}  // namespace madang
