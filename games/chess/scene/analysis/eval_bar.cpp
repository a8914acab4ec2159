#include "games/chess/scene/analysis/eval_bar.hpp"

#include "games/chess/scene/analysis/label_style.hpp"

namespace madang::chess {
namespace {

constexpr float kRadius = 6;

float white_share(Score score) {
    if (is_mate(score)) return score > 0 ? 1 : 0;
    return static_cast<float>(win_percent(score)) / 100;
}

}  // namespace

BoardAndBar place_on_phone(const Layout& phone, Rect area) {
    if (phone.upright()) {
        Rect board = area.centered(area.h - kPhoneBar, area.h);
        const Rect bar = board.cut_bottom(kPhoneBar);
        return {board, bar};
    }
    const float side = std::min(area.h + 2 * phone.margin, area.w + phone.margin - kPhoneBar);
    Rect board = area.centered(area.w, side).cut_right(side + kPhoneBar);
    const Rect bar = board.cut_right(kPhoneBar);
    return {board, bar};
}

void EvalBar::draw(Ui& ui, Rect rect, std::optional<Score> score, Color bottom) {
    const float share = mix(from_, to_, ease::out_cubic(ui.progress(slide_)));
    if (score && white_share(*score) != to_) {
        from_ = share;
        to_ = white_share(*score);
        slide_ = ui.context.tween(300ms);
        ui.keep_moving();
    }
    // True black would vanish into the dark background.
    const Paint dark = ui.theme.pick(black_side(ui.theme), rgb(0x524C43));
    Rect black = rect;
    const bool lies = rect.w > rect.h;
    const float length = ui.canvas.snap((lies ? rect.w : rect.h) * share);
    const Rect white = lies                     ? black.cut_left(length)
                       : bottom == Color::White ? black.cut_bottom(length)
                                                : black.cut_top(length);
    const float radius = ui.layout.phone() ? 0 : kRadius;
    const auto spoken = ui.canvas.read_as(
        rect, ui.tr({"White's chances: {:.0f}%", "백의 승률: {:.0f}%"}, to_ * 100));
    for (const auto& [part, paint] : {std::pair(black, dark), {white, kWhiteSide}}) {
        const auto clip = ui.canvas.clipped(part);
        ui.canvas.fill(rect, paint, radius);
    }
    ui.canvas.fill(lies ? rect.centered(2, rect.h) : rect.centered(rect.w, 2),
                   rgb(0x8C8677).faded(0.7F));
    ui.canvas.outline(rect, ui.theme.line, radius);
}

}  // namespace madang::chess
