#include "games/chess/scene/analysis/eval_bar.hpp"

#include "games/chess/scene/analysis/label_style.hpp"

namespace madang::chess {
namespace {

constexpr float kRadius = 6;

float white_share(ai::Score score) {
    if (ai::is_mate(score)) return score > 0 ? 1 : 0;
    return static_cast<float>(win_percent(score)) / 100;
}

}  // namespace

void EvalBar::draw(Ui& ui, Rect rect, std::optional<ai::Score> score, Color bottom) {
    const float share = mix(from_, to_, ease::out_cubic(ui.progress(slide_)));
    if (score && white_share(*score) != to_) {
        from_ = share;
        to_ = white_share(*score);
        slide_ = ui.context.tween(300ms);
        ui.keep_moving();
    }
    // True black would vanish into the dark background.
    const Paint dark = ui.theme.pick(black_side(ui.theme), rgb(0x474C58));
    Rect black = rect;
    const float height = ui.canvas.snap(rect.h * share);
    const Rect white = bottom == Color::White ? black.cut_bottom(height) : black.cut_top(height);
    for (const auto& [part, paint] : {std::pair(black, dark), {white, kWhiteSide}}) {
        const auto clip = ui.canvas.clipped(part);
        ui.canvas.fill(rect, paint, kRadius);
    }
    ui.canvas.fill(rect.centered(rect.w, 2), rgb(0x8C8677).faded(0.7F));
    ui.canvas.outline(rect, ui.theme.line, kRadius);
}

}  // namespace madang::chess
