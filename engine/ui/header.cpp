#include "engine/ui/header.hpp"

namespace madang {
namespace {

constexpr float kRoomyTab = 96;
constexpr float kLeastTitle = 100;
constexpr float kArrow = 22;

TextStyle title_style(const Ui& ui) {
    return {.size = ui.layout.text(20), .weight = Weight::Bold, .fit = Fit::Shrink};
}

void draw_tabs(Ui& ui, Rect& bar, const Header& header) {
    const Tabs& spec = *header.tabs;
    const float title =
        ui.canvas.text_width(header.title, title_style(ui)) + (header.on_title ? kArrow : 0);
    const auto count = static_cast<float>(spec.labels.size());
    const float roomy = ui.layout.wide()    ? kRoomyTab * count + 6
                        : ui.layout.phone() ? 76 * count
                                            : 0;
    const float width = std::max(roomy, tabs_width(ui, spec));
    const float beside_title = bar.w - std::max(title * 0.85F, kLeastTitle) - 8;
    if (ui.layout.phone() ? width > bar.w - std::max(title + 8, kLeastTitle + 20)
                          : tabs_width(ui, spec) > beside_title) {
        return dropdown(ui, bar.cut_right(dropdown_width(ui, spec), 8), spec);
    }
    tabs(ui, bar.cut_right(std::min(width, beside_title), 8), spec);
}

// Returns what the title and its arrow take of `line`.
Rect draw_title_button(Ui& ui, Rect bar, Rect line, const Header& header, const TextStyle& style) {
    constexpr float kBleed = 6;
    line.w = std::min(line.w, ui.canvas.text_width(header.title, style) + kArrow);
    const Rect face = Rect{bar.x, bar.y, line.w, bar.h}.inset(-kBleed, 0);
    const ControlState state =
        ui.control({.id = "title",
                    .rect = face,
                    .on_press = header.on_title,
                    .spoken = {.name = header.title, .value = ui.tr({"change", "바꾸기"})}});
    ui.canvas.fill(face, touched(ui, ui.theme.background, state), kControlRadius);
    Rect words = line;
    icon(ui, words.cut_right(kArrow).moved({2, 1}), "down", ui.theme.soft_ink, 16);
    heading_text(ui, words, header.title, style, Passage::Kind::Title);
    return line;
}

void draw_title(Ui& ui, Rect bar, const Header& header) {
    const bool phone = ui.layout.phone();
    const TextStyle title = title_style(ui);
    const TextStyle subtitle{.size = ui.layout.text(14), .color = ui.theme.soft_ink};
    const float wanted = ui.canvas.text_width(header.subtitle, subtitle);
    const bool stacked = phone && wanted > 0 && wanted <= bar.w;
    const Rect whole = bar;
    const Rect line = stacked ? bar.cut_top(26).moved({0, 2}) : bar;
    const Rect used = header.on_title
                          ? draw_title_button(ui, whole, line, header, title)
                          : heading_text(ui, line, header.title, title, Passage::Kind::Title);
    if (!stacked) bar.cut_left(used.w, 14);
    const auto spoken = ui.canvas.read_as(bar, header.subtitle);
    if (wanted <= bar.w)
        ui.canvas.text(bar.moved({0, stacked ? -1.F : 2.F}), header.subtitle, subtitle);
}

}  // namespace

std::vector<Button> header_buttons(const Ui& ui, bool as_icons) {
    std::vector<Button> buttons;
    for (const UiCommand& command : ui.commands()) {
        if (command.listed != Listed::InHeader) continue;
        buttons.push_back(ui.button_for(command.id));
        if (as_icons) buttons.back().icon = command.icon;
    }
    return buttons;
}

Rect draw_header(Ui& ui, Header header, Action on_back) {
    return draw_header(ui, ui.bounds(), std::move(header), std::move(on_back));
}

Rect draw_header(Ui& ui, Rect window, Header header, Action on_back) {
    const Layout& layout = ui.layout;
    const float height = layout.sideways() ? 48 : layout.upright() ? 54 : 64;
    Rect bar = window.cut_top(height).inset(layout.margin - 8, (height - layout.control) / 2);
    button(ui, bar.cut_left(layout.control, layout.phone() ? 0 : 4),
           {.id = "back",
            .label = ui.tr({"Back", "뒤로"}),
            .icon = "left",
            .kind = ButtonKind::Quiet,
            .text_size = 26,
            .ink = ui.theme.ink,
            .on_press = std::move(on_back)});
    std::vector<MenuItem> options = listed_commands(ui, Listed::InOptions);
    std::vector<Button> buttons = header_buttons(ui, !layout.wide());
    if (layout.phone() && (!options.empty() || buttons.size() > 1)) {
        const std::size_t own = options.size();
        for (Button& each : std::exchange(buttons, {})) {
            options.push_back({.id = std::move(each.id),
                               .label = std::move(each.label),
                               .enabled = each.enabled,
                               .divider_above = own > 0 && options.size() == own,
                               .on_press = std::move(each.on_press)});
        }
    }
    if (!options.empty()) {
        buttons.insert(buttons.begin(), {.id = "options",
                                         .label = ui.tr({"Options", "옵션"}),
                                         .icon = layout.wide() ? "" : "more"});
    }
    float width = 0;
    for (Button& each : buttons) {
        each.kind = ButtonKind::Quiet;
        width += button_width(ui, each);
    }
    // The tabs stay where they are, whichever buttons the chosen one brings.
    const float least = header.tabs && layout.wide() && width > 0 ? 156 : 0;
    Rect row =
        bar.cut_right(std::max(width, least), layout.phone() && width > 0 ? 0 : 8).cut_right(width);
    if (header.tabs) draw_tabs(ui, bar, header);
    for (Button& each : buttons) {
        const Rect place = row.cut_left(button_width(ui, each));
        if (!each.on_press)
            each.on_press = std::bind_front(show_menu, std::ref(ui.context), place, options);
        button(ui, place, std::move(each));
    }
    draw_title(ui, bar, header);
    window.cut_top(layout.wide() ? 12 : 0);
    window.cut_bottom(layout.phone() ? layout.margin : layout.margin + 4);
    return window.inset(layout.margin, 0);
}

}  // namespace madang
