#include "games/chess/scene/play/move_table.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/text/spoken.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr float kRowHeight = 32;
constexpr Phrase kPrevious{"Previous move", "이전 수"};
constexpr Phrase kNext{"Next move", "다음 수"};

void draw_move(Ui& ui, Rect cell, const Game& game, int ply, bool current,
               const MoveTable::GoTo& go_to) {
    const Position& before = game.positions()[ply - 1];
    const Move move = game.moves()[ply - 1];
    const ControlState state = ui.control(
        {.id = "ply." + std::to_string(ply),
         .rect = cell,
         .focus = Focus::Never,
         .on_press = [go_to, ply] { go_to(ply); },
         .spoken = {.role = Role::Choice,
                    .name = ui.listening() ? spoken_move(before, move, ui.language()) : "",
                    .on = current}});
    if (current || state.hovered) {
        ui.canvas.fill(cell, touched(ui, current ? ui.theme.sunken : ui.theme.card, state), 8);
    }
    ui.canvas.text(cell.inset(12, 0), to_san(before, move),
                   {.weight = Weight::Semibold, .fit = Fit::Shrink});
}

Button step_button(const char* id, std::string label, const char* icon, int target, bool enabled,
                   const MoveTable::GoTo& go_to) {
    return {.id = id,
            .label = std::move(label),
            .icon = icon,
            .kind = ButtonKind::Quiet,
            .enabled = enabled,
            .on_press = [go_to, target] { go_to(target); }};
}

void draw_steps(Ui& ui, Rect row, int ply, int last, const MoveTable::GoTo& go_to) {
    // The board takes no moves while it shows the past, so the way back stands out.
    Button back_to_game =
        step_button("last", ui.tr({"Last move", "마지막 수"}), "last", last, ply < last, go_to);
    if (ply < last) back_to_game.kind = ButtonKind::Primary;
    button_row(
        ui, row,
        {step_button("first", ui.tr({"Start position", "시작 배치"}), "first", 0, ply > 0, go_to),
         step_button("previous", ui.tr(kPrevious), "left", ply - 1, ply > 0, go_to),
         step_button("next", ui.tr(kNext), "right", ply + 1, ply < last, go_to), back_to_game});
}

}  // namespace

void MoveTable::draw(Ui& ui, Rect rect, const Game& game, int ply, const GoTo& go_to) {
    const int count = static_cast<int>(game.moves().size());
    if (count == 0) {
        return empty_note(ui, rect,
                          ui.tr({"The moves will appear here.", "둔 수가 여기에 나와요."}));
    }
    draw_steps(ui, rect.cut_bottom(ui.layout.target(32), 4), ply, count, go_to);

    // A game that Black starts leaves the first cell empty.
    const int skipped = game.start().turn() == Color::Black ? 1 : 0;
    const float height = ui.layout.target(kRowHeight);
    const auto top_of = [skipped, height](int index) {
        const int row = (index + skipped) / 2;
        return height * static_cast<float>(row);
    };
    if (const std::pair wanted(ply, rect.h); std::exchange(revealed_, wanted) != wanted) {
        const float top = top_of(std::max(ply - 1, 0));
        scroll_.reveal(top, top + height);
    }
    const std::string zeros(std::to_string(game.positions()[count - 1].move_number()).size(), '0');
    const float number_width = std::max(36.F, std::ceil(ui.canvas.text_width(zeros)) + 6);
    const auto draw_rows = [&](Rect content) {
        for (int index = 0; index < count; ++index) {
            Rect row{content.x, content.y + top_of(index), content.w, height};
            if (row.overlap(ui.within_reach(rect)).empty()) continue;
            const Position& before = game.positions()[index];
            const bool white = before.turn() == Color::White;
            const Rect number = row.cut_left(number_width);
            if (white || index == 0) {
                ui.canvas.text(number, std::to_string(before.move_number()),
                               {.color = ui.theme.soft_ink, .fit = Fit::Elide});
            }
            draw_move(ui, row.column(white ? 0 : 1, 2, 4), game, index + 1, index + 1 == ply,
                      go_to);
        }
    };
    scroll_.draw(ui, "moves", rect, top_of(count - 1) + height, draw_rows, false);
}

void draw_score(Ui& ui, Rect& area, const Board& board) {
    const std::string rule =
        ui.tr({"Queen 9, rook 5, bishop 3, knight 2.5, pawn 1; pawns that share a file 0.5",
               "퀸 9, 룩 5, 비숍 3, 나이트 2.5, 폰 1 (같은 세로줄의 폰은 0.5)"});
    const TextStyle small{.size = 12, .color = ui.theme.soft_ink};
    Rect block = area.cut_bottom(26 + ui.canvas.paragraph_height(rule, area.w, small), 4);
    divider(ui, block.cut_top(1, 5));
    ui.canvas.text(
        block.cut_top(20),
        ui.tr({"Score: White {} · Black {}", "점수: 백 {} · 흑 {}"},
              format_score(score(board, Color::White)), format_score(score(board, Color::Black))),
        {.size = 13, .weight = Weight::Semibold, .tabular = true});
    ui.canvas.paragraph(block.inset(0, -0.5F), rule, small);
}

void draw_one_move(Ui& ui, Rect rect, const Game& game, int ply, const MoveTable::GoTo& go_to) {
    Rect row = rect.centered(rect.w, ui.layout.target(kRowHeight));
    const float step = ui.layout.pick({.wide = 24, .phone = 72});
    Button next =
        step_button("next", ui.tr(kNext), "right", ply + 1, ply < std::ssize(game.moves()), go_to);
    if (next.enabled) next.kind = ButtonKind::Primary;
    button(ui, row.cut_left(step),
           step_button("previous", ui.tr(kPrevious), "left", ply - 1, ply > 0, go_to));
    button(ui, row.cut_right(step), std::move(next));
    ui.canvas.text(
        row,
        ply == 0 ? ui.tr({"Start position", "시작 배치"})
                 : to_san_line(game.positions()[ply - 1], {game.moves()[ply - 1]}),
        {.size = 14, .weight = Weight::Semibold, .align = Align::Center, .fit = Fit::Elide});
}

void draw_move_strip(Ui& ui, Rect area, const Game& game, int ply, const MoveTable::GoTo& go_to,
                     const std::string& opening, Action open_table) {
    const bool has_line = area.h >= 76;
    Rect strip = area.centered(area.w, std::min(area.h, has_line ? 68.F : 48.F));
    card(ui, strip);
    const Rect middle = strip.centered(strip.w - 152, std::max(strip.h, kFingertip));
    const std::string more = ui.tr({"All moves and the score", "기보와 점수 보기"});
    ui.control({.id = "moves.all",
                .rect = middle,
                .on_press = std::move(open_table),
                .spoken = {.name = more, .value = opening}});
    if (has_line) {
        ui.canvas.text(
            strip.cut_bottom(20, 2).inset(12, 0).moved({0, -6}), opening.empty() ? more : opening,
            {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center, .fit = Fit::Elide});
    }
    draw_one_move(ui, strip.inset(2, 0), game, ply, go_to);
}

}  // namespace madang::chess
