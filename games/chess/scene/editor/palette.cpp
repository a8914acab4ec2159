#include "games/chess/scene/editor/palette.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/scene/board/board_art.hpp"
#include "games/chess/scene/board/board_view.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr float kPaletteGap = 4;

std::string id_of(std::optional<Piece> tool) {
    if (!tool) return "tool.hand";
    return tool == Piece::None ? "tool.eraser" : std::string("tool.") + fen_letter(*tool);
}

}  // namespace

void Palette::draw(Ui& ui, Rect area) {
    const auto cell = [&](int column, int row) {
        return area.w > area.h
                   ? Grid{area, kRows, kColumns, kPaletteGap}.cell(column * kRows + row)
                   : Grid{area, kColumns, kRows, kPaletteGap}.cell(row * kColumns + column);
    };
    draw_tool(ui, cell(0, 0), std::nullopt);
    draw_tool(ui, cell(1, 0), Piece::None);
    int row = 1;
    for (auto type = kPieceTypes.rbegin(); type != kPieceTypes.rend(); ++type, ++row) {
        draw_tool(ui, cell(0, row), make_piece(Color::White, *type));
        draw_tool(ui, cell(1, row), make_piece(Color::Black, *type));
    }
}

void Palette::draw_tool(Ui& ui, Rect cell, std::optional<Piece> tool) {
    const bool is_piece = tool && tool != Piece::None;
    Control control{.id = id_of(tool), .rect = cell, .on_press = [this, tool] { brush_ = tool; }};
    control.spoken = {.role = Role::Choice,
                      .name = is_piece ? piece_name(*tool, ui.language())
                                       : ui.tr(tool ? Phrase{"Eraser", "지우개"}
                                                    : Phrase{"Move pieces", "기물 옮기기"}),
                      .on = brush_ == tool};
    if (is_piece) {
        control.on_pointer = [=, this](const Pointer& pointer) {
            on_pointer(pointer, cell, *tool);
        };
    }
    const ControlState state = ui.control(std::move(control));
    const bool chosen = brush_ == tool;
    // Black pieces would vanish on the dark theme's own greys.
    const Paint rest = is_piece ? ui.theme.pick(ui.theme.sunken, rgb(0x7A7265)) : ui.theme.sunken;
    const Paint face = chosen ? mix(rest, ui.theme.accent, 0.25F) : rest;
    ui.canvas.fill(cell, touched(ui, face, state), kControlRadius);
    if (chosen) ui.canvas.outline(cell, ui.theme.accent, kControlRadius, 2);
    if (is_piece) {
        draw_piece(ui, *tool, cell.inset(2));
    } else {
        icon(ui, cell, tool ? "eraser" : "pointer", chosen ? ui.theme.accent : ui.theme.ink, 24);
    }
}

void Palette::on_pointer(const Pointer& pointer, Rect cell, Piece piece) {
    const bool held = pointer.button == MouseButton::Left;
    if (pointer.action == Pointer::Action::Move) {
        if (held && !cell.contains(pointer.position)) carried_ = piece;
        return;
    }
    if (pointer.action == Pointer::Action::Up && carried_) on_drop_(piece, pointer.position);
    carried_.reset();
}

void Palette::draw_carried(Ui& ui, float size) const {
    if (carried_) draw_carried_piece(ui, *carried_, size);
}

}  // namespace madang::chess
