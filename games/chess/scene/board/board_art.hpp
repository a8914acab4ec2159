// How the squares, the pieces and the marks on them look. Nothing here has state.
#pragma once

#include <string>

#include "engine/gfx/canvas.hpp"
#include "games/chess/rules/board.hpp"
#include "games/chess/scene/board/board_grid.hpp"

namespace madang::chess {

// In this namespace, Color is a side.
using Paint = madang::Color;

inline constexpr Paint kLightSquare = rgb(0xF3E2C3);
inline constexpr Paint kDarkSquare = rgb(0xB58A62);
inline constexpr Paint kLastMovePaint = rgb(0xE8CB3A).faded(0.45F);
inline constexpr Paint kGreenMark = rgb(0x2F7D45);
inline constexpr Paint kRedMark = rgb(0xC8372A);
inline constexpr Paint kBlueMark = rgb(0x2456A6);
inline constexpr Paint kYellowMark = rgb(0xE08F00);

// An arrow, or a circle when both ends are one square.
struct Shape {
    Square from;
    Square to;
    Paint paint = kGreenMark;
    float thickness = 1;

    bool operator==(const Shape&) const = default;
};

std::string piece_sprite(Piece piece);

void draw_squares(Canvas& canvas, const BoardGrid& grid);
void draw_pieces(Canvas& canvas, const BoardGrid& grid, const Board& board);
void draw_coordinates(Canvas& canvas, const BoardGrid& grid);
void draw_check(Canvas& canvas, Rect square);
// A dot on an empty square, a ring around a piece.
void draw_target(Canvas& canvas, Rect square, bool occupied, Paint paint);
void draw_shape(Canvas& canvas, const BoardGrid& grid, const Shape& shape);

}  // namespace madang::chess
