#include "games/chess/scene/play/move_table.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/notation/san.hpp"

namespace madang::chess {
namespace {

constexpr float kRowHeight = 32;

void draw_move(Ui& ui, Rect cell, const std::string& san, int ply, bool current,
               const MoveTable::GoTo& go_to) {
    const ControlState state = ui.control({.id = "ply." + std::to_string(ply),
                                           .rect = cell,
                                           .focus = Focus::Never,
                                           .on_press = [go_to, ply] { go_to(ply); }});
    if (current || state.hovered) {
        ui.canvas.fill(cell, touched(ui, current ? ui.theme.sunken : ui.theme.card, state), 8);
    }
    ui.canvas.text(cell.inset(12, 0), san, {.weight = Weight::Semibold, .fit = Fit::Shrink});
}

void draw_steps(Ui& ui, Rect row, int ply, int last, const MoveTable::GoTo& go_to) {
    const auto step = [&](const char* id, const char* icon, int target) {
        return Button{.id = id,
                      .icon = icon,
                      .kind = ButtonKind::Quiet,
                      .enabled = target != ply && target >= 0 && target <= last,
                      .on_press = [go_to, target] { go_to(target); }};
    };
    // The board takes no moves while it shows the past, so the way back stands out.
    Button back_to_game = step("last", "last", last);
    if (ply < last) back_to_game.kind = ButtonKind::Primary;
    button_row(ui, row,
               {step("first", "first", 0), step("previous", "left", ply - 1),
                step("next", "right", ply + 1), back_to_game});
}

}  // namespace

void MoveTable::draw(Ui& ui, Rect rect, const Game& game, int ply, const GoTo& go_to) {
    const int count = static_cast<int>(game.moves().size());
    if (count == 0) {
        return empty_note(ui, rect,
                          ui.tr({"The moves will appear here.", "둔 수가 여기에 기록됩니다."}));
    }
    draw_steps(ui, rect.cut_bottom(32, 4), ply, count, go_to);

    // A game that Black starts leaves the first cell empty.
    const int skipped = game.start().turn() == Color::Black ? 1 : 0;
    const auto top_of = [skipped](int index) {
        const int row = (index + skipped) / 2;
        return kRowHeight * static_cast<float>(row);
    };
    if (const std::pair wanted(ply, rect.h); std::exchange(revealed_, wanted) != wanted) {
        const float top = top_of(std::max(ply - 1, 0));
        scroll_.reveal(top, top + kRowHeight);
    }
    const auto draw_rows = [&](Rect content) {
        for (int index = 0; index < count; ++index) {
            Rect row{content.x, content.y + top_of(index), content.w, kRowHeight};
            if (row.overlap(rect).empty()) continue;
            const Position& before = game.positions()[index];
            const bool white = before.turn() == Color::White;
            const Rect number = row.cut_left(36);
            if (white || index == 0) {
                ui.canvas.text(number, std::to_string(before.move_number()),
                               {.color = ui.theme.soft_ink, .fit = Fit::Elide});
            }
            draw_move(ui, row.column(white ? 0 : 1, 2, 4).inset(0, 1),
                      to_san(before, game.moves()[index]), index + 1, index + 1 == ply, go_to);
        }
    };
    scroll_.draw(ui, "moves", rect, top_of(count - 1) + kRowHeight, draw_rows, false);
}

}  // namespace madang::chess
