// A card over a dimmed screen, or on a phone a sheet. Esc, the cross or a click outside dismisses
// it.
#pragma once

#include "engine/ui/screen.hpp"
#include "engine/ui/scroll_view.hpp"
#include "engine/ui/widgets.hpp"

namespace madang {

// One without a label stands for the command of that name, on the screen below.
struct DialogButton {
    std::string id;
    std::string label;
    // The one that Enter presses.
    bool primary = false;
    bool enabled = true;
    bool closes = true;
    Action on_press;
};

struct DialogContent {
    std::string title;
    float width = 480;
    // The text, then the body. They scroll when the window is too low for them.
    std::string text;
    Body body;
    std::vector<DialogButton> buttons;
    Action on_dismiss;
    // First refusal on keys that no control has used.
    std::function<bool(const KeyPress&)> on_key;
    // For one that nobody asked for: typing closes it, and reaches the game.
    bool yields_to_typing = false;
    // For one that is shown to someone who must not see the screen below.
    bool hides_screen = false;
};

// Derive from this for a dialog with much state of its own.
class Dialog : public Screen {
public:
    explicit Dialog(Context& context);

    [[nodiscard]] bool is_overlay() const final { return true; }
    using Screen::close;
    using Screen::set_focus;

protected:
    // Asked on every frame.
    virtual DialogContent content() = 0;

    // How tall the body of a dialog with one row of buttons can be without scrolling.
    static float body_room(const Ui& ui);

    bool on_key(const KeyPress& press) override;
    void on_back() override;
    // Ctrl+C reaches the game below; so does Ctrl+N, which closes the dialog first.
    bool lets_through(const KeyPress& press) override;

private:
    void draw(Ui& ui) final;
    std::vector<Button> buttons_of(const Ui& ui, std::vector<DialogButton> buttons);

    ScrollView scroll_;
    Tween appear_;
};

// `content` is asked on every frame, and may keep a little state of its own.
Dialog& show_dialog(Context& context, std::function<DialogContent(Dialog&)> content);
void show_dialog(Context& context, DialogContent content);
void show_message(Context& context, std::string title, std::string text);
// The buttons are "cancel" and "confirm".
void ask_to_confirm(Context& context, std::string title, std::string text, std::string verb,
                    Action on_confirm);

// For overlays: takes every click outside `panel` as a wish to close.
void dismiss_outside(Ui& ui, Rect panel, Action dismiss);
// Dims the screen below.
void draw_scrim(Ui& ui);

}  // namespace madang
