// Where the squares are on the screen.
#pragma once

#include <optional>

#include "engine/gfx/geometry.hpp"
#include "games/chess/rules/types.hpp"

namespace madang::chess {

struct BoardGrid {
    Rect area;
    Color bottom = Color::White;

    [[nodiscard]] float square_size() const { return area.w / 8; }

    // Columns and rows count from the top left, as the player sees them.
    [[nodiscard]] int column_of(Square square) const {
        return bottom == Color::White ? file_of(square) : 7 - file_of(square);
    }
    [[nodiscard]] int row_of(Square square) const {
        return 7 - relative_rank(bottom, rank_of(square));
    }
    [[nodiscard]] Square square_at(int column, int row) const {
        return bottom == Color::White ? make_square(column, 7 - row) : make_square(7 - column, row);
    }

    [[nodiscard]] Rect rect(Square square) const {
        return area.column(column_of(square), 8).row(row_of(square), 8);
    }
    [[nodiscard]] std::optional<Square> square_at(Vec2 point) const {
        if (!area.contains(point)) return std::nullopt;
        const Vec2 cell = (point - area.origin()) * (1 / square_size());
        return square_at(std::min(static_cast<int>(cell.x), 7),
                         std::min(static_cast<int>(cell.y), 7));
    }
};

}  // namespace madang::chess
