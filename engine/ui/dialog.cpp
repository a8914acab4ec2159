#include "engine/ui/dialog.hpp"

namespace madang {
namespace {

constexpr float kTitleHeight = 32;

Vec2 padding_of(const Layout& layout) {
    return layout.sideways() ? Vec2{16, 12} : layout.upright() ? Vec2{16, 16} : Vec2{24, 24};
}

float gap_of(const Layout& layout) {
    return layout.sideways() ? 4 : 12;
}

// All of the height but the body and the buttons.
float frame_height(const Layout& layout) {
    return 2 * padding_of(layout).y + kTitleHeight + gap_of(layout);
}

float width_of(Ui& ui, const std::vector<Button>& buttons) {
    float width = -8;
    for (const Button& spec : buttons) width += button_width(ui, spec) + 8;
    return width;
}

void draw_buttons(Ui& ui, Rect row, std::vector<Button> buttons) {
    const float natural = width_of(ui, buttons);
    if (ui.layout.upright() || natural > row.w) return button_row(ui, row, std::move(buttons));
    row = row.cut_right(natural);
    for (Button& spec : buttons) {
        const Rect place = row.cut_left(button_width(ui, spec), 8);
        button(ui, place, std::move(spec));
    }
}

class PlainDialog final : public Dialog {
public:
    PlainDialog(Context& context, std::function<DialogContent(Dialog&)> content)
        : Dialog(context), content_(std::move(content)) {}

private:
    DialogContent content() override { return content_(*this); }

    std::function<DialogContent(Dialog&)> content_;
};

}  // namespace

Dialog::Dialog(Context& context) : Screen(context), appear_(context.tween(150ms)) {}

bool Dialog::on_key(const KeyPress& press) {
    const auto own = content().on_key;
    return (own && own(press)) || scroll_.handle(press);
}

void Dialog::on_back() {
    close();
    if (const Action dismissed = content().on_dismiss) dismissed();
}

bool Dialog::lets_through(const KeyPress& press) {
    const bool yields = press.typed() != 0 && content().yields_to_typing;
    if (!yields && !press.is_ctrl('n')) return Screen::lets_through(press);
    on_back();
    return true;
}

float Dialog::body_room(const Ui& ui) {
    return Sheet(ui.bounds(), 0).most_height() - frame_height(ui.layout) - ui.layout.control -
           gap_of(ui.layout);
}

void Dialog::draw(Ui& ui) {
    DialogContent shown = content();
    const Layout& layout = ui.layout;
    const Vec2 padding = padding_of(layout);
    // A low window makes up for it in width.
    const Sheet sheet(ui.bounds(), std::max(shown.width, layout.sideways() ? 600.F : 0.F));
    const float footer = shown.buttons.empty() ? 0 : layout.control + gap_of(layout);
    const Body body = [&shown](Ui& pass, Rect& flow) {
        if (!shown.text.empty()) paragraph(pass, flow, shown.text);
        if (shown.body) shown.body(pass, flow);
    };
    const float body_height = ui.measure(sheet.width() - 2 * padding.x, body);
    const Rect panel = sheet.place(frame_height(layout) + body_height + footer);

    // The scrim comes at once: fading it would repaint the whole window on every frame.
    shown.hides_screen
        ? ui.canvas.fill(ui.bounds(), ui.theme.pick(ui.theme.line, ui.theme.background))
        : draw_scrim(ui);
    dismiss_outside(ui, panel, [this] { on_back(); });
    const float hidden = 1 - ease::out_cubic(ui.progress(appear_));
    const auto rise = ui.canvas.moved({0, ui.canvas.snap((layout.upright() ? 96 : 12) * hidden)});
    raised_card(ui, panel);

    Rect inside = panel.inset(padding.x, padding.y);
    Rect title =
        inside.cut_top(kTitleHeight, gap_of(layout)).moved({0, layout.phone() ? 0.F : -4.F});
    const float cross = layout.target(kTitleHeight);
    const Rect corner = title.cut_right(kTitleHeight, 4).moved({layout.phone() ? 4.F : 8.F, 0});
    heading_text(ui, title, shown.title,
                 {.size = layout.phone() ? 19.F : 21.F, .weight = Weight::Bold, .fit = Fit::Shrink},
                 Passage::Kind::Title);
    const Rect buttons = inside.cut_bottom(footer).cut_bottom(layout.control);
    scroll_.draw(
        ui, "dialog.body", inside, body_height, [&](Rect area) { ui.flow(area, body); }, false);
    draw_buttons(ui, buttons, buttons_of(ui, std::move(shown.buttons)));
    button(ui, corner.centered(cross, cross),
           {.id = "close",
            .label = tr({"Close", "닫기"}),
            .icon = "close",
            .kind = ButtonKind::Quiet,
            .on_press = [this] { on_back(); }});
}

std::vector<Button> Dialog::buttons_of(const Ui& ui, std::vector<DialogButton> buttons) {
    std::vector<Button> specs;
    specs.reserve(buttons.size());
    for (DialogButton& each : buttons) {
        if (each.label.empty()) {
            const Button command = ui.button_for(each.id);
            each.label = command.label;
            each.enabled = command.enabled;
            each.on_press = command.on_press;
        }
        specs.push_back({.id = std::move(each.id),
                         .label = std::move(each.label),
                         .kind = each.primary ? ButtonKind::Primary : ButtonKind::Plain,
                         .enabled = each.enabled,
                         .focus = each.primary ? Focus::Default : Focus::ByKeys,
                         .on_press = [this, closes = each.closes, act = std::move(each.on_press)] {
                             if (closes) close();
                             if (act) act();
                         }});
    }
    return specs;
}

Dialog& show_dialog(Context& context, std::function<DialogContent(Dialog&)> content) {
    auto dialog = std::make_unique<PlainDialog>(context, std::move(content));
    Dialog& shown = *dialog;
    context.scenes.push(std::move(dialog));
    return shown;
}

void show_dialog(Context& context, DialogContent content) {
    show_dialog(context, [content = std::move(content)](Dialog& /*dialog*/) { return content; });
}

void show_message(Context& context, std::string title, std::string text) {
    show_dialog(context,
                {.title = std::move(title),
                 .text = std::move(text),
                 .buttons = {{.id = "ok", .label = context.tr({"OK", "확인"}), .primary = true}}});
}

void ask_to_confirm(Context& context, std::string title, std::string text, std::string verb,
                    Action on_confirm) {
    show_dialog(context, {.title = std::move(title),
                          .text = std::move(text),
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
                .on_secondary = dismiss,
                .spoken = {Role::Silent}});
    ui.control({.id = "panel", .rect = panel, .focus = Focus::Never, .spoken = {Role::Silent}});
}

void draw_scrim(Ui& ui) {
    ui.canvas.fill(ui.bounds(), ui.theme.pick(rgb(0x22201C).faded(0.35F), kBlack.faded(0.55F)));
}

}  // namespace madang
