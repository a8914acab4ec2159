#include "engine/ui/toast.hpp"

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

constexpr Duration kFade = 150ms;
constexpr float kWidest = 520;
constexpr float kMostLines = 9;
constexpr Vec2 kToastPadding{16, 7};

// On a phone turned sideways, the board is on the left.
Rect toast_column(const Ui& ui) {
    Rect window = ui.bounds();
    if (ui.layout.sideways()) window.cut_left(window.w / 2);
    return window;
}

// A phone's header has no room for it, so there it lies just below.
Rect toast_room(const Ui& ui) {
    Rect column = toast_column(ui);
    column.cut_top(ui.layout.phone() ? ui.layout.control + 18 : 16);
    return column.centered(std::min(kWidest, column.w - 48), column.h);
}

// Beside the part that is kept clear, or else under it.
Rect spare_room(const Ui& ui) {
    constexpr float kLeastWidth = 150;
    const Rect clear = ui.kept_clear();
    const Rect window = toast_column(ui).inset(4);
    const Rect beside = Rect{clear.right() + 4, clear.y, window.w, window.h}.overlap(window);
    const Rect under = Rect{0, clear.bottom() + 4, window.right(), window.h}.overlap(window);
    const Rect room =
        (beside.w >= kLeastWidth ? beside : under).inset(kToastPadding.x, kToastPadding.y);
    return room.centered(std::min(kWidest, room.w), room.h);
}

Rect fit_toast(Ui& ui, Rect room, const std::string& text, const TextStyle& style) {
    const float width = std::min(room.w, ui.canvas.text_width(text.substr(0, 400), style));
    const float lines = std::clamp(std::floor(room.h / style.line_height()), 1.F, kMostLines);
    const float height =
        std::min(ui.canvas.paragraph_height(text, width, style), lines * style.line_height());
    return {room.center().x - width / 2, room.y, width, height};
}

Duration reading_time(std::string_view text) {
    const auto characters = static_cast<int>(std::min<std::size_t>(count_code_points(text), 150));
    return 1400ms + 45ms * characters;
}

}  // namespace

void draw_toast(Ui& ui) {
    const auto& [text, shown_at] = ui.context.last_toast;
    const Instant leaves = shown_at + reading_time(text);
    if (text.empty()) return;
    float opacity = ui.progress({shown_at, kFade});
    if (ui.now() < leaves) {
        ui.redraw_in(leaves - ui.now());
    } else {
        opacity = 1 - ui.progress({leaves, kFade});
    }
    if (opacity <= 0) return;

    const auto announced_already = ui.canvas.read_as({}, {});
    const TextStyle style{.size = ui.layout.phone() ? 14.F : 15.F,
                          .weight = Weight::Semibold,
                          .color = ui.theme.background,
                          .align = Align::Center,
                          .fit = Fit::Elide};
    Rect box = fit_toast(ui, toast_room(ui), text, style);
    if (!box.inset(-kToastPadding.x, -kToastPadding.y).overlap(ui.kept_clear()).empty()) {
        box = fit_toast(ui, spare_room(ui), text, style);
    }
    const auto fade = ui.canvas.faded(opacity);
    ui.canvas.fill(box.inset(-kToastPadding.x, ui.layout.wide() ? -kToastPadding.y : -5),
                   ui.theme.ink, kControlRadius);
    ui.canvas.paragraph(box, text, style);
}

void draw_notice(Ui& ui) {
    const std::string text = ui.context.notice ? ui.context.notice() : "";
    if (text.empty()) return;
    const TextStyle style{.size = 12,
                          .weight = Weight::Semibold,
                          .color = ui.theme.background,
                          .align = Align::Center};
    const float height = ui.canvas.paragraph_height(text, ui.bounds().w - 16, style);
    const Rect strip = ui.bounds().cut_bottom(std::ceil(height));
    ui.canvas.fill(strip, ui.theme.danger);
    ui.canvas.paragraph(strip.inset(8, 0), text, style);
}

}  // namespace madang
