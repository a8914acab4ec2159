// The editor's tools: twelve pieces, the hand and the eraser. A click takes one up as the brush,
// and a piece can also be dragged straight onto the board.
#pragma once

#include <functional>
#include <optional>

#include "engine/ui/ui.hpp"
#include "games/chess/rules/types.hpp"

namespace madang::chess {

class Palette {
public:
    static constexpr int kColumns = 2;
    static constexpr int kRows = 7;

    explicit Palette(std::function<void(Piece, Vec2)> on_drop) : on_drop_(std::move(on_drop)) {}

    // Nothing for the hand, and Piece::None for the eraser.
    [[nodiscard]] std::optional<Piece> brush() const { return brush_; }
    void set_brush(std::optional<Piece> brush) { brush_ = brush; }

    // It lies on its side in a wide area.
    // The controls are "tool.hand", "tool.eraser" and, by FEN letter, "tool.K" to "tool.p".
    void draw(Ui& ui, Rect area);
    // Call it last, so that the piece is above everything.
    void draw_carried(Ui& ui, float size) const;

private:
    void draw_tool(Ui& ui, Rect cell, std::optional<Piece> tool);
    void on_pointer(const Pointer& pointer, Rect cell, Piece piece);

    std::function<void(Piece, Vec2)> on_drop_;
    std::optional<Piece> brush_;
    std::optional<Piece> carried_;
};

}  // namespace madang::chess
