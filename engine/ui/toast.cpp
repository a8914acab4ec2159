#include "engine/ui/toast.hpp"

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

constexpr Duration kFade = 150ms;
constexpr float kWidest = 520;
constexpr float kMostLines = 5;
// Its first line lies between the header's labels and the first text below them.
constexpr float kTop = 63;
constexpr float kCompactTop = 49;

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

    const TextStyle style{.weight = Weight::Semibold,
                          .color = ui.theme.background,
                          .align = Align::Center,
                          .fit = Fit::Elide};
    const float width = std::min(kWidest, ui.canvas.text_width(text.substr(0, 400), style));
    const float height =
        std::min(ui.canvas.paragraph_height(text, width, style), kMostLines * style.line_height());
    const Rect box{ui.bounds().center().x - width / 2, ui.compact() ? kCompactTop : kTop, width,
                   height};
    const auto fade = ui.canvas.faded(opacity);
    ui.canvas.fill(box.inset(-16, ui.compact() ? -5 : -7), ui.theme.ink, kControlRadius);
    ui.canvas.paragraph(box, text, style);
}

void draw_notice(Ui& ui) {
    const std::string text = ui.context.notice ? ui.context.notice() : "";
    if (text.empty()) return;
    const TextStyle style{.size = 12,
                          .weight = Weight::Semibold,
                          .color = ui.theme.background,
                          .align = Align::Center,
                          .fit = Fit::Shrink};
    const Rect strip = ui.bounds().cut_bottom(18);
    ui.canvas.fill(strip, ui.theme.danger);
    ui.canvas.text(strip.inset(8, 0), text, style);
}

}  // namespace madang
