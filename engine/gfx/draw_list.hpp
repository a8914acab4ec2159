// A frame as data, in pixels. Comparing two frames shows what needs painting, and tests read
// what a screen says without looking at pixels.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/gfx/color.hpp"
#include "engine/gfx/font.hpp"
#include "engine/gfx/geometry.hpp"

namespace madang {

struct DrawCommand {
    enum class Kind : std::uint8_t { Box, Text, Sprite, Shape };

    Kind kind = Kind::Box;
    PixelRect target;
    PixelRect clip;
    // A box's colour; a picture is multiplied by it.
    Color color = kWhite;

    int radius = 0;  // Of a box's corners.
    int stroke = 0;  // Of a box's outline; 0 fills it.

    // The text, the sprite's name, or the shape's SVG.
    std::string content;
    Font font;
    // The size at which a picture is rasterised. It differs from the target's only in motion.
    int width = 0;
    int height = 0;
    bool mirrored = false;
    bool upside_down = false;

    [[nodiscard]] PixelRect visible() const { return target.overlap(clip); }
};

struct DrawList {
    int width = 0;
    int height = 0;
    std::vector<DrawCommand> commands;
    // Texts that did not fit the box they were given.
    std::vector<std::string> overflows;
};

}  // namespace madang
