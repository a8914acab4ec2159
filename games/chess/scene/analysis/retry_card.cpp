#include "games/chess/scene/analysis/retry_card.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/analysis/label_style.hpp"

namespace madang::chess {
namespace {

constexpr float kPuzzleRow = 36;

void draw_puzzle(Ui& ui, Rect row, const Study& study, const Retry& retry, std::size_t index) {
    const NodeId id = retry.mistakes()[index];
    const bool solved = std::ranges::count(retry.solved(), id) != 0;
    if (id == retry.mistake()) ui.canvas.fill(row, ui.theme.wash(ui.theme.accent), kControlRadius);
    row = row.inset(10, 0);
    draw_badge(ui, row.cut_left(20, 10).center(), 10,
               solved ? Label::Best : study.verdict_at(id)->label);
    ui.canvas.text(row, numbered_move(study.game(), id), {.size = 14, .weight = Weight::Semibold});
    if (index < retry.finished()) {
        ui.canvas.text(row,
                       solved ? ui.tr({"Solved", "해결"}) : ui.tr({"Answer shown", "정답 확인"}),
                       {.size = 13, .color = ui.theme.soft_ink, .align = Align::Right});
    }
}

}  // namespace

void draw_retry_card(Ui& ui, Rect rect, const Study& study, const Retry& retry) {
    Rect inside = card(ui, rect, 16);
    ui.canvas.text(inside.cut_top(24, 4).inset(2, 0),
                   ui.tr({"Learn from the mistakes", "실수에서 배우기"}),
                   {.size = 16, .weight = Weight::Bold});
    const float done = static_cast<float>(retry.finished()) / static_cast<float>(retry.count());
    meter(ui, inside.cut_top(16, 10).inset(2, 0), done, ui.theme.good);

    // A page at a time: the one that holds the current puzzle.
    const auto page = static_cast<std::size_t>(std::max(1.F, inside.h / kPuzzleRow));
    const std::size_t first = (retry.number() - 1) / page * page;
    for (std::size_t index = first; index < std::min(first + page, retry.count()); ++index) {
        draw_puzzle(ui, inside.cut_top(kPuzzleRow), study, retry, index);
    }
}

}  // namespace madang::chess
