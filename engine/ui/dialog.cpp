#include "engine/ui/dialog.hpp"

namespace madang {
namespace {

constexpr float kPadding = 24;
constexpr float kTitleHeight = 32;
constexpr float kGap = 12;

class FixedDialog final : public Dialog {
public:
    FixedDialog(Context& context, DialogContent content)
        : Dialog(context), content_(std::move(content)) {}

private:
    DialogContent content() override { return content_; }

    DialogContent content_;
};

Body text_body(std::string text) {
    return [text = std::move(text)](Ui& ui, Rect& flow) { paragraph(ui, flow, text); };
}

}  // namespace

Dialog::Dialog(Context& context) : Screen(context), appear_(context.tween(150ms)) {}

void Dialog::on_back() {
    close();
    if (const Action dismissed = content().on_dismiss) dismissed();
}

bool Dialog::lets_through(const KeyPress& press) {
    if (press.shortcut() != Shortcut::New) return Screen::lets_through(press);
    on_back();
    return true;
}

void Dialog::draw(Ui& ui) {
    DialogContent shown = content();
    const Rect room = ui.bounds().inset(20);
    const float width = std::min(shown.width, room.w);
    const float footer = shown.buttons.empty() ? 0 : kControlHeight + kGap;
    const float body_height = ui.measure(width - 2 * kPadding, shown.body);
    const float height = 2 * kPadding + kTitleHeight + kGap + body_height + footer;
    const Rect panel = room.centered(width, std::min(height, room.h));

    // The scrim comes at once: fading it would repaint the whole window on every frame.
    draw_scrim(ui);
    dismiss_outside(ui, panel, [this] { on_back(); });
    const float appeared = ease::out_cubic(ui.progress(appear_));
    const auto rise = ui.canvas.moved({0, ui.canvas.snap(12 * (1 - appeared))});
    raised_card(ui, panel);

    Rect inside = panel.inset(kPadding);
    Rect title = inside.cut_top(kTitleHeight, kGap);
    const Rect cross = title.cut_right(kTitleHeight, 4).moved({8, -4});
    ui.canvas.text(title.moved({0, -4}), shown.title,
                   {.size = 21, .weight = Weight::Bold, .fit = Fit::Shrink});
    const Rect buttons = inside.cut_bottom(footer).cut_bottom(kControlHeight);
    scroll_.draw(
        ui, "dialog.body", inside, body_height, [&](Rect area) { ui.flow(area, shown.body); },
        false);
    draw_buttons(ui, buttons, std::move(shown.buttons));
    button(ui, cross,
           {.id = "close", .icon = "close", .kind = ButtonKind::Quiet, .on_press = [this] {
                on_back();
            }});
}

void Dialog::draw_buttons(Ui& ui, Rect row, std::vector<DialogButton> buttons) {
    std::vector<Button> specs;
    float natural = -8;
    for (DialogButton& each : buttons) {
        specs.push_back({.id = std::move(each.id),
                         .label = std::move(each.label),
                         .kind = each.primary ? ButtonKind::Primary : ButtonKind::Plain,
                         .enabled = each.enabled,
                         .focus = each.primary ? Focus::Default : Focus::ByKeys,
                         .on_press = [this, closes = each.closes, act = std::move(each.on_press)] {
                             if (closes) close();
                             if (act) act();
                         }});
        natural += button_width(ui, specs.back()) + 8;
    }
    if (natural > row.w) return button_row(ui, row, std::move(specs));
    row = row.cut_right(natural);
    for (Button& spec : specs) {
        const Rect place = row.cut_left(button_width(ui, spec), 8);
        button(ui, place, std::move(spec));
    }
}

void show_dialog(Context& context, DialogContent content) {
    context.scenes.open<FixedDialog>(context, std::move(content));
}

void show_message(Context& context, std::string title, std::string text) {
    show_dialog(context,
                {.title = std::move(title),
                 .width = 480,
                 .body = text_body(std::move(text)),
                 .buttons = {{.id = "ok", .label = context.tr({"OK", "확인"}), .primary = true}}});
}

void ask_to_confirm(Context& context, std::string title, std::string text, std::string verb,
                    Action on_confirm) {
    show_dialog(context, {.title = std::move(title),
                          .body = text_body(std::move(text)),
                          .buttons = {{.id = "cancel", .label = context.tr({"Cancel", "취소"})},
                                      {.id = "confirm",
                                       .label = std::move(verb),
                                       .primary = true,
                                       .on_press = std::move(on_confirm)}}});
}

void dismiss_outside(Ui& ui, Rect panel, Action dismiss) {
    ui.control({.id = "outside",
                .rect = ui.bounds(),
                .focus = Focus::Never,
                .cursor = Cursor::Arrow,
                .on_press = dismiss,
                .on_secondary = dismiss});
    ui.control({.id = "panel", .rect = panel, .focus = Focus::Never});
}

void draw_scrim(Ui& ui) {
    ui.canvas.fill(ui.bounds(), ui.theme.pick(rgb(0x22201C).faded(0.35F), kBlack.faded(0.55F)));
}

}  // namespace madang
