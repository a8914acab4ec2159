#include "engine/ui/widgets.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/popup_menu.hpp"

namespace madang {
namespace {

constexpr float kDisabledOpacity = 0.4F;
constexpr float kTabPadding = 12;
constexpr float kTabInset = 3;
constexpr float kSwitchRoom = 56;

TextStyle label_style(float size, Color color = {}) {
    return {.size = size,
            .weight = size >= 20 ? Weight::Bold : Weight::Semibold,
            .color = color,
            .align = Align::Center,
            .fit = Fit::Shrink};
}

float tab_width(Ui& ui, const TabLabel& label) {
    return ui.canvas.text_width(label.in(ui.language()), label_style(14)) +
           (ui.layout.phone() ? 1 : 2) * kTabPadding;
}

std::string tab_name(const Tabs& spec, const std::string& label) {
    return spec.name.empty() ? label : spec.name + ": " + label;
}

std::string selected_label(const Ui& ui, const Tabs& spec) {
    return spec.selected < 0 ? spec.name : spec.labels[spec.selected].in(ui.language());
}

float detail_height(Ui& ui, const Switch& spec, float row_width) {
    return spec.detail.empty()
               ? 0
               : ui.canvas.paragraph_height(spec.detail, row_width - kSwitchRoom, {.size = 13});
}

}  // namespace

Color touched(const Ui& ui, Color face, ControlState state) {
    if (state.pressed) return mix(face, kBlack, ui.theme.dark ? 0.25F : 0.16F);
    if (!state.hovered) return face;
    return ui.theme.dark ? mix(face, ui.theme.ink, 0.08F) : mix(face, rgb(0x4A3610), 0.08F);
}

ControlState button(Ui& ui, Rect rect, Button spec) {
    if (spec.spoken.name.empty()) spec.spoken.name = spec.label;
    const ControlState state = ui.control({.id = std::move(spec.id),
                                           .rect = rect,
                                           .enabled = spec.enabled,
                                           .focus = spec.focus,
                                           .on_press = std::move(spec.on_press),
                                           .on_secondary = std::move(spec.on_secondary),
                                           .spoken = std::move(spec.spoken)});
    const Theme& theme = ui.theme;
    const bool primary = spec.kind == ButtonKind::Primary && spec.enabled;
    const bool resting = spec.kind == ButtonKind::Quiet && !state.hovered;
    const Color face = spec.face.value_or(primary ? theme.accent : theme.sunken);
    const Color ink = spec.ink.value_or(primary   ? theme.on_accent
                                        : resting ? theme.soft_ink
                                                  : theme.ink);
    if (!resting) ui.canvas.fill(rect, touched(ui, face, state), kControlRadius);
    const auto fade = ui.canvas.faded(spec.enabled ? 1 : kDisabledOpacity);
    if (spec.icon.empty()) {
        ui.canvas.text(rect.inset(4, 0), spec.label, label_style(spec.text_size, ink));
    } else {
        icon(ui, rect, spec.icon, ink, std::max(20.F, spec.text_size));
    }
    return state;
}

float button_width(Ui& ui, const Button& spec) {
    if (!spec.icon.empty()) return ui.layout.control;
    const float text = ui.canvas.text_width(spec.label, label_style(spec.text_size));
    return spec.kind == ButtonKind::Quiet ? text + 24 : std::max(88.F, text + 36);
}

void button_row(Ui& ui, Rect rect, std::vector<Button> buttons) {
    constexpr float kGap = 8;
    const auto count = static_cast<float>(buttons.size());
    const auto least = [&](const Button& spec) {
        return spec.icon.empty()
                   ? ui.canvas.text_width(spec.label, label_style(spec.text_size)) + 16
                   : 0;
    };
    const float equal = (rect.w + kGap) / count - kGap;
    float spare = equal;
    bool all_fit = true;
    for (const Button& spec : buttons) {
        spare -= least(spec) / count;
        all_fit = all_fit && least(spec) <= equal;
    }
    for (Button& spec : buttons) {
        const Rect place = rect.cut_left(all_fit ? equal : least(spec) + spare, kGap);
        button(ui, place, std::move(spec));
    }
}

TabLabel::TabLabel(std::string text)
    : name_(ascii_lower(text)), english_(text), korean_(std::move(text)) {
    std::ranges::replace(name_, ' ', '-');
}

TabLabel TabLabel::named(std::string name) const {
    TabLabel label = *this;
    label.name_ = std::move(name);
    return label;
}

float tabs_width(Ui& ui, const Tabs& spec) {
    float width = 2 * kTabInset;
    for (const TabLabel& label : spec.labels) width += tab_width(ui, label);
    return width;
}

float dropdown_width(Ui& ui, const Tabs& spec) {
    return ui.canvas.text_width(selected_label(ui, spec), label_style(14)) + 40;
}

void dropdown(Ui& ui, Rect rect, const Tabs& spec) {
    const auto unfold = [&context = ui.context, spec, anchor = ui.canvas.to_window(rect)] {
        std::vector<MenuItem> items;
        items.reserve(spec.labels.size());
        for (int i = 0; i < std::ssize(spec.labels); ++i) {
            items.push_back({.id = spec.id + "." + spec.labels[i].name(),
                             .label = spec.labels[i].in(context.language()),
                             .checked = i == spec.selected,
                             .on_press = std::bind_front(spec.on_select, i)});
        }
        show_menu(context, anchor, std::move(items));
    };
    const ControlState state =
        ui.control({.id = spec.id,
                    .rect = rect,
                    .enabled = spec.enabled,
                    .on_press = unfold,
                    .spoken = {.name = tab_name(spec, selected_label(ui, spec)),
                               .value = ui.tr({"menu", "메뉴"})}});
    const auto fade = ui.canvas.faded(spec.enabled ? 1 : kDisabledOpacity);
    ui.canvas.fill(rect.inset(0, kTabInset), touched(ui, ui.theme.sunken, state), kControlRadius);
    rect = rect.inset(8, 0);
    icon(ui, rect.cut_right(18), "down", ui.theme.soft_ink, 16);
    ui.canvas.text(rect, selected_label(ui, spec), label_style(14, ui.theme.ink));
}

void tabs(Ui& ui, Rect rect, const Tabs& spec) {
    if (ui.layout.phone() && tabs_width(ui, spec) > rect.w + 1) return dropdown(ui, rect, spec);
    const auto count = static_cast<int>(spec.labels.size());
    const auto fade = ui.canvas.faded(spec.enabled ? 1 : kDisabledOpacity);
    ui.canvas.fill(rect, ui.theme.sunken, kControlRadius);
    Rect row = rect.inset(kTabInset);
    float widest = 0;
    for (const TabLabel& label : spec.labels) widest = std::max(widest, tab_width(ui, label));
    const float equal = row.w / static_cast<float>(count);
    const float spare = (rect.w - tabs_width(ui, spec)) / static_cast<float>(count);

    for (int i = 0; i < count; ++i) {
        const std::string& label = spec.labels[i].in(ui.language());
        const Rect tab =
            row.cut_left(widest <= equal ? equal : tab_width(ui, spec.labels[i]) + spare);
        const float radius = kControlRadius - kTabInset;
        const bool selected = i == spec.selected;
        const ControlState state = ui.control(
            {.id = spec.id + "." + spec.labels[i].name(),
             .rect = tab.inset(0, ui.layout.phone() ? -kTabInset : 0),
             .radius = radius,
             .enabled = spec.enabled,
             .on_press =
                 [select = spec.on_select, i] {
                     if (select) select(i);
                 },
             .spoken = {.role = Role::Choice, .name = tab_name(spec, label), .on = selected}});
        if (selected || state.hovered) {
            const Color raised =
                ui.theme.pick(ui.theme.card, mix(ui.theme.line, ui.theme.ink, 0.06F));
            ui.canvas.fill(tab, selected ? raised : touched(ui, ui.theme.sunken, state), radius);
        }
        ui.canvas.text(tab.inset(2, 0), label,
                       label_style(14, selected ? ui.theme.ink : ui.theme.soft_ink));
    }
}

void toggle(Ui& ui, Rect rect, Switch spec) {
    const ControlState state =
        ui.control({.id = std::move(spec.id),
                    .rect = rect,
                    .enabled = spec.enabled,
                    .on_press = [change = std::move(spec.on_change), on = spec.on] { change(!on); },
                    .spoken = {Role::Switch, spec.label + spec.name, spec.detail, spec.on}});
    const float detail = detail_height(ui, spec, rect.w);
    const auto fade = ui.canvas.faded(spec.enabled ? 1 : kDisabledOpacity);
    const Rect track = rect.cut_right(44, kSwitchRoom - 44).centered(44, 26);
    const Color off = mix(ui.theme.line, ui.theme.soft_ink, 0.35F);
    ui.canvas.fill(track, touched(ui, spec.on ? ui.theme.accent : off, state), 13);
    ui.canvas.circle({spec.on ? track.right() - 13 : track.x + 13, track.center().y}, 10,
                     spec.on ? ui.theme.on_accent : kWhite);

    Rect text = rect.centered(rect.w, 22 + detail);
    ui.canvas.text(text.cut_top(22), spec.label, {.weight = Weight::Semibold, .fit = Fit::Shrink});
    if (detail > 0)
        ui.canvas.paragraph(text, spec.detail, {.size = 13, .color = ui.theme.soft_ink});
}

void switch_row(Ui& ui, Rect& flow, Switch spec) {
    const float height = std::max(kFingertip, std::round(37 + detail_height(ui, spec, flow.w)));
    toggle(ui, flow.cut_top(height), std::move(spec));
}

Rect card(Ui& ui, Rect rect, float padding) {
    ui.canvas.fill(rect, ui.theme.card, kCardRadius);
    ui.canvas.outline(rect, ui.theme.line, kCardRadius);
    return rect.inset(padding);
}

void raised_card(Ui& ui, Rect rect) {
    // Rings, not stacked fills: only the rim shows, and blending is the costly part.
    constexpr int kRings = 6;
    if (rect.bottom() >= ui.bounds().bottom() - 1) rect.h += kCardRadius;
    for (int ring = 1; ring <= kRings; ++ring) {
        const auto spread = static_cast<float>(ring) * 2;
        ui.canvas.outline(rect.moved({0, 4}).inset(-spread), kBlack.faded(0.018F),
                          kCardRadius + spread, spread + 6);
    }
    card(ui, rect);
}

Rect heading_text(Ui& ui, Rect rect, std::string_view text, const TextStyle& style,
                  Passage::Kind kind) {
    const auto spoken = ui.canvas.read_as(rect, text, kind);
    return ui.canvas.text(rect, text, style);
}

void divider(Ui& ui, Rect rect) {
    ui.canvas.fill({rect.x, ui.canvas.snap(rect.center().y), rect.w, ui.canvas.snap(1)},
                   ui.theme.line);
}

void meter(Ui& ui, Rect rect, float share, Color color) {
    Rect bar = rect.centered(rect.w, 8);
    ui.canvas.fill(bar, ui.theme.sunken, 4);
    bar.w = std::max(bar.h, bar.w * std::min(share, 1.F));
    if (share > 0) ui.canvas.fill(bar, color, 4);
}

void icon(Ui& ui, Rect rect, std::string_view name, Color color, float size) {
    ui.canvas.sprite("icons/" + std::string(name), rect.centered(size, size), {.tint = color});
}

void speech_bubble(Ui& ui, Rect rect, Color color, Vec2 tail) {
    const Vec2 root = rect.center() + Vec2{tail.x * (rect.w / 2 - 2), tail.y * (rect.h / 2 - 2)};
    const Vec2 across = Vec2{tail.y, tail.x} * 7;
    ui.canvas.fill(rect, color, std::min(rect.h / 2, kCardRadius));
    ui.canvas.polygon(std::array{root - across, root + tail * 10, root + across}, color);
}

void titled(Ui& ui, Rect rect, std::string_view title, std::string_view detail, float size) {
    rect = rect.centered(rect.w, size + (detail.empty() ? 7.F : 27.F));
    ui.canvas.text(
        rect.cut_top(size + 7), title,
        {.size = size, .weight = size > 15 ? Weight::Bold : Weight::Semibold, .fit = Fit::Elide});
    if (detail.empty()) return;
    ui.canvas.text(rect, detail, {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide});
}

void card_around(Ui& ui, Rect& flow, const Body& body) {
    const float side = ui.layout.phone() ? 12 : 18;
    const float height = ui.measure(flow.w - 2 * side, body) + 24;
    ui.flow(card(ui, flow.cut_top(height, 16), 0).inset(side, 12), body);
}

void empty_note(Ui& ui, Rect rect, std::string_view text) {
    const TextStyle style{.size = 14, .color = ui.theme.soft_ink, .align = Align::Center};
    const float width = std::min(rect.w, 340.F);
    const float height = std::min(rect.h, ui.canvas.paragraph_height(text, width, style));
    ui.canvas.paragraph(rect.centered(width, height), text, style);
}

void heading(Ui& ui, Rect& flow, std::string_view text) {
    heading_text(ui, flow.cut_top(28, 6), text,
                 {.size = 17, .weight = Weight::Bold, .fit = Fit::Shrink});
}

void paragraph(Ui& ui, Rect& flow, std::string_view text, const TextStyle& style, float gap) {
    flow.cut_top(ui.canvas.paragraph(flow, text, style), gap);
}

void caption(Ui& ui, Rect& flow, std::string_view text, float gap) {
    paragraph(ui, flow, text, {.size = 13, .color = ui.theme.soft_ink}, gap);
}

void callout(Ui& ui, Rect& flow, std::string_view text, std::optional<Color> color) {
    const TextStyle style{.size = 14};
    const Rect box = flow.cut_top(ui.canvas.paragraph_height(text, flow.w - 32, style) + 24, 12);
    ui.canvas.fill(box, color ? ui.theme.wash(*color) : ui.theme.sunken, kControlRadius);
    ui.canvas.paragraph(box.inset(16, 12), text, style);
}

}  // namespace madang
