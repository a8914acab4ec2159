#include "engine/game/game_screen.hpp"

#include "engine/platform/clipboard.hpp"
#include "engine/session/ledger.hpp"
#include "engine/ui/dialog.hpp"

namespace madang {

class GameScreen::Drawer final : public Screen {
public:
    explicit Drawer(GameScreen& game)
        : Screen(game.context()), game_(game), slide_(context().tween(150ms)) {
        game_.drawer_open_ = true;
    }
    ~Drawer() override { game_.drawer_open_ = false; }

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void on_update() override {
        if (!game_.has_drawer_) close();
    }

    // Shortcuts work as ever, and typing goes back to the game.
    bool lets_through(const KeyPress& press) override {
        if (press.typed() != 0) close();
        return press.typed() != 0 || press.shortcut();
    }

    void draw(Ui& ui) override {
        const auto panel = game_.side_panel(ui);
        if (!panel || !game_.has_drawer_) return ui.keep_moving();
        const Rect sheet = ui.bounds().cut_right(panel->width + 32);
        draw_scrim(ui);
        dismiss_outside(ui, sheet, [this] { close(); });
        const float hidden = 1 - ease::out_cubic(ui.progress(slide_));
        const auto slide = ui.canvas.moved({ui.canvas.snap(sheet.w * hidden), 0});
        ui.canvas.fill(sheet, ui.theme.background);
        Rect inside = sheet.inset(16, 12);
        button(ui, inside.cut_top(kControlHeight, 12).cut_right(kControlHeight),
               {.id = "close", .icon = "close", .kind = ButtonKind::Quiet, .on_press = [this] {
                    close();
                }});
        inside.cut_bottom(8);
        game_.draw_side_panel(ui, inside);
    }

    GameScreen& game_;
    Tween slide_;
};

void GameScreen::draw(Ui& ui) {
    if (context().store.take_unreadable()) context().toast(tr(kUnreadableGame));
    const auto panel = side_panel(ui);
    has_drawer_ = panel && (ui.compact() || !panel->docked);
    Header bar = header();
    title_ = bar.title;
    if (has_drawer_) {
        bar.actions.push_back(
            {.id = "drawer", .label = panel->title, .icon = "panel", .on_press = [this] {
                 reveal_side_panel();
             }});
    }
    bar.actions.push_back(
        {.id = "help", .label = tr({"Help", "도움말"}), .icon = "help", .on_press = [this] {
             show_help();
         }});

    Rect area = draw_header(ui, std::move(bar), [this] { on_back(); });
    const bool docked = panel && !has_drawer_;
    const Rect side = docked ? area.cut_right(panel->width, 24) : Rect();
    draw_main(ui, area);
    if (docked) draw_side_panel(ui, side);
}

bool GameScreen::on_shortcut(Shortcut shortcut) {
    if (shortcut == Shortcut::Help) show_help();
    return shortcut == Shortcut::Help;
}

void GameScreen::show_help() {
    show_dialog(context(),
                {.title = tr(help_title()),
                 .width = 580,
                 .body = [this](Ui& ui, Rect& flow) { draw_help(ui, flow); },
                 .buttons = {{.id = "ok", .label = tr({"Got it", "확인"}), .primary = true}}});
}

void GameScreen::reveal_side_panel() {
    if (has_drawer_ && !drawer_open_) context().scenes.open<Drawer>(*this);
}

void GameScreen::copy(const std::string& text, Phrase confirmation) {
    set_clipboard_text(text);
    context().toast(tr(confirmation));
}

}  // namespace madang
