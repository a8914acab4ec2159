// The arrows and circles that the player draws with the right button.
#pragma once

#include <vector>

#include "engine/app/input.hpp"
#include "games/chess/scene/board/board_art.hpp"

namespace madang::chess {

class Sketch {
public:
    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }

    // Shift draws in red, Alt in blue, and both in yellow.
    void begin(Square square, Modifiers modifiers);
    void stretch_to(std::optional<Square> square);
    // Drawing the same shape again rubs it out.
    void finish();
    void abandon() { stroke_.reset(); }
    void clear() { shapes_.clear(); }

    void draw(Canvas& canvas, const BoardGrid& grid) const;

private:
    std::vector<Shape> shapes_;
    std::optional<Shape> stroke_;
};

}  // namespace madang::chess
