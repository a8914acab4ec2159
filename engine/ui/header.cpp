#include "engine/ui/header.hpp"

namespace madang {
namespace {

constexpr float kBarHeight = 64;
constexpr float kRoomyTab = 96;
constexpr TextStyle kTitle{.size = 20, .weight = Weight::Bold, .fit = Fit::Shrink};

float tabs_room(Ui& ui, const Tabs& spec) {
    const float tight = tabs_width(ui, spec);
    if (ui.compact()) return tight;
    return std::max(tight, kRoomyTab * static_cast<float>(spec.labels.size()) + 6);
}

}  // namespace

Rect draw_header(Ui& ui, Header header, Action on_back) {
    const float margin = ui.compact() ? 16 : 24;
    Rect window = ui.bounds();
    Rect bar = window.cut_top(kBarHeight).inset(margin - 8, (kBarHeight - kControlHeight) / 2);
    button(ui, bar.cut_left(kControlHeight, 4),
           {.id = "back",
            .icon = "left",
            .kind = ButtonKind::Quiet,
            .text_size = 26,
            .ink = ui.theme.ink,
            .on_press = std::move(on_back)});

    float actions_width = 0;
    for (Button& action : header.actions) {
        action.kind = ButtonKind::Quiet;
        if (!ui.compact() && !action.label.empty()) action.icon.clear();
        actions_width += button_width(ui, action);
    }
    Rect actions = bar.cut_right(actions_width, 8);
    if (header.tabs) {
        const float width = std::min(tabs_room(ui, *header.tabs), bar.w - 100);
        tabs(ui, bar.cut_right(width, 8), *header.tabs);
    }
    for (Button& action : header.actions) {
        const Rect place = actions.cut_left(button_width(ui, action));
        button(ui, place, std::move(action));
    }

    bar.cut_left(ui.canvas.text(bar, header.title, kTitle).w, 14);
    const TextStyle subtitle{.size = 14, .color = ui.theme.soft_ink};
    if (ui.canvas.text_width(header.subtitle, subtitle) <= bar.w) {
        ui.canvas.text(bar.moved({0, 2}), header.subtitle, subtitle);
    }

    window.cut_top(ui.compact() ? 0 : 12);
    window.cut_bottom(ui.compact() ? 20 : 28);
    return window.inset(margin, 0);
}

}  // namespace madang
