// A scene with controls, focus, commands and timers: the base of every screen and dialog.
//
// A key goes to the focused control, then to its command, then to Tab, Enter and Space on the
// focused control, then to on_key(). Left over, an arrow moves the focus and Esc goes back.
#pragma once

#include <vector>

#include "engine/app/scene.hpp"
#include "engine/ui/control_set.hpp"
#include "engine/ui/ui.hpp"

namespace madang {

class Screen : public Scene {
public:
    explicit Screen(Context& context) : context_(context) {}

    void render(Frame& frame) final;
    bool handle(const Event& event) final;
    void obey(const platform::OutlineRequest& request) final { controls_.obey(request); }
    void update() final;
    // A button that has changed its words is another button.
    [[nodiscard]] std::string target_at(Vec2 point) const final {
        const PlacedControl* control = controls_.find(controls_.id_at(point));
        return control != nullptr ? control->id + ' ' + control->spoken.name : "";
    }

    [[nodiscard]] const ControlSet& controls() const { return controls_; }
    [[nodiscard]] const UiCommands& commands() const { return commands_; }

protected:
    // Describes the screen as it is now, and changes no game.
    virtual void draw(Ui& ui) = 0;

    // Whether it used the key.
    virtual bool on_key(const KeyPress& /*press*/) { return false; }

    // Ctrl+V, or dragged text.
    virtual void on_paste(const std::string& /*text*/) {}
    virtual void on_drop(const std::string& /*path*/) {}
    virtual void on_back() { close(); }
    // Before each frame while visible: a flag may have fallen, or the day changed.
    virtual void on_update() {}
    // For an overlay: whether the screen below gets this key, which nothing here has used.
    virtual bool lets_through(const KeyPress& press) { return press.is_ctrl('c'); }

    [[nodiscard]] Context& context() const { return context_; }
    template <class... Args>
    [[nodiscard]] std::string tr(Phrase phrase, const Args&... args) const {
        return context_.tr(phrase, args...);
    }

    void close() { context_.scenes.close(*this); }
    // Hands the clipboard to on_paste(), in a browser a moment later.
    void paste();
    // No dialog lies over this screen.
    [[nodiscard]] bool on_top() const { return context_.scenes.top() == this; }
    // An empty id gives the focus back to the default control.
    void set_focus(std::string id) { controls_.set_focus(std::move(id)); }
    // For on_update(): announces how things stand, unless that is what it announced last.
    void keep_posted(std::string news);

    // Runs `action` after `delay`, once this screen is on top. For the end of an animation, pass
    // context().motion(length).
    void after(Duration delay, Action action);
    void cancel_timers() { timers_.clear(); }

private:
    struct Timer {
        Instant due;
        Action action;
    };

    bool handle_key(const KeyPress& press);

    void take_paste(const std::string& text);

    Context& context_;
    ControlSet controls_;
    UiCommands commands_;
    std::vector<Timer> timers_;
    std::string last_news_;
};

}  // namespace madang
