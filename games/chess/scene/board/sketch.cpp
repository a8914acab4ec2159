#include "games/chess/scene/board/sketch.hpp"

#include <utility>

namespace madang::chess {

void Sketch::begin(Square square, Modifiers modifiers) {
    const bool red = modifiers.shift || modifiers.ctrl;
    const Paint plain = red ? kRedMark : kGreenMark;
    const Paint with_alt = red ? kYellowMark : kBlueMark;
    stroke_ = Shape{square, square, modifiers.alt ? with_alt : plain};
}

void Sketch::stretch_to(std::optional<Square> square) {
    if (stroke_ && square) stroke_->to = *square;
}

void Sketch::finish() {
    if (!stroke_) return;
    const Shape drawn = *std::exchange(stroke_, std::nullopt);
    if (std::erase(shapes_, drawn) > 0) return;
    std::erase_if(shapes_,
                  [&](const Shape& old) { return old.from == drawn.from && old.to == drawn.to; });
    shapes_.push_back(drawn);
}

void Sketch::draw(Canvas& canvas, const BoardGrid& grid) const {
    for (const Shape& shape : shapes_) draw_shape(canvas, grid, shape);
    if (stroke_) draw_shape(canvas, grid, *stroke_);
}

}  // namespace madang::chess
