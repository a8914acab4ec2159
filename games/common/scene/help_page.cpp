#include "games/common/scene/help_page.hpp"

#include "engine/platform/keyboard.hpp"

namespace madang {
namespace {

void key_line(Ui& ui, Rect& flow, std::string_view shortcut, std::string_view meaning) {
    const std::string keys = platform::keys_for(shortcut);
    constexpr float kKeyColumn = 120;
    const auto spoken =
        ui.canvas.read_as({flow.x, flow.y, flow.w, 24}, keys + ": " + std::string(meaning));
    const TextStyle key_style{
        .size = 13, .weight = Weight::Semibold, .align = Align::Center, .fit = Fit::Shrink};
    const float width = std::min(kKeyColumn, ui.canvas.text_width(keys, key_style) + 20);
    const Rect cap{flow.x, flow.y, width, 24};
    ui.canvas.fill(cap, ui.theme.sunken, 6);
    ui.canvas.text(cap.inset(4, 0), keys, key_style);
    Rect text = flow.moved({0, 2});
    text.cut_left(kKeyColumn, 12);
    flow.cut_top(std::max(24.F, ui.canvas.paragraph(text, meaning, {.size = 14}) + 2), 6);
}

}  // namespace

bool unfolds(Ui& ui, Rect& flow, bool& in_full) {
    button(ui, flow.cut_top(ui.layout.control),
           {.id = "rules.more",
            .label = in_full ? ui.tr({"Less", "접기"}) : ui.tr({"More", "자세히"}),
            .kind = ButtonKind::Quiet,
            .ink = ui.theme.accent,
            .on_press = [&in_full] { in_full = !in_full; }});
    return in_full;
}

void key_lines(Ui& ui, Rect& flow, std::initializer_list<KeyLine> lines) {
    for (const KeyLine& line : lines) {
        if (line.applies) key_line(ui, flow, line.keys, ui.tr(line.meaning));
    }
}

void keys_section(Ui& ui, Rect& flow, std::initializer_list<KeyLine> lines) {
    if (ui.touch()) return;
    heading(ui, flow, ui.tr({"Keys", "단축키"}));
    key_lines(ui, flow, lines);
}

}  // namespace madang
