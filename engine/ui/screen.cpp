#include "engine/ui/screen.hpp"

#include <algorithm>

#include "engine/platform/clipboard.hpp"
#include "engine/ui/outline.hpp"
#include "engine/ui/toast.hpp"

namespace madang {

void Screen::render(Frame& frame) {
    const bool outlined = frame.on_top && frame.outline != nullptr;
    const auto listener = outlined ? frame.canvas.listened_to() : frame.canvas.read_as({}, {});
    controls_.begin_frame(frame);
    commands_.clear();
    frame.kept_clear = {};
    Ui ui(context_, frame, controls_, commands_);
    draw(ui);
    controls_.end_frame(frame);
    if (!frame.on_top) return;
    draw_notice(ui);
    draw_toast(ui);
    for (const Timer& timer : timers_) frame.requests.move_at(timer.due);
    if (!outlined) return;
    frame.outline->is_dialog = is_overlay();
    frame.outline->is_game = is_game();
    fill_outline(*frame.outline, controls_, frame.canvas);
}

void Screen::update() {
    const Instant now = context_.clock.now();
    // A dialog that opens in the middle of a drag takes the button's release.
    if (!on_top()) controls_.handle(Pointer{.action = Pointer::Action::Cancel}, now);
    controls_.update(now);
    on_update();
    while (on_top() && !timers_.empty()) {
        const auto next = std::ranges::min_element(timers_, {}, &Timer::due);
        if (next->due > context_.clock.now()) break;
        const Action action = std::move(next->action);
        timers_.erase(next);
        action();
    }
}

void Screen::keep_posted(std::string news) {
    if (!on_top() || news == last_news_) return;
    last_news_ = std::move(news);
    if (!last_news_.empty()) context_.announce(last_news_);
}

void Screen::after(Duration delay, Action action) {
    timers_.push_back({context_.clock.now() + delay, std::move(action)});
}

bool Screen::handle(const Event& event) {
    if (const auto* press = std::get_if<KeyPress>(&event)) {
        return handle_key(*press) || !lets_through(*press);
    }
    if (const auto* pointer = std::get_if<Pointer>(&event))
        controls_.handle(*pointer, context_.clock.now());
    if (const auto* finger = std::get_if<OtherFinger>(&event)) controls_.handle(*finger);
    if (const auto* wheel = std::get_if<Wheel>(&event)) controls_.handle(*wheel);
    if (const auto* input = std::get_if<TextInput>(&event)) controls_.handle(*input);
    if (const auto* drop = std::get_if<Drop>(&event)) {
        if (is_overlay()) {
            on_back();
            return false;
        }
        drop->is_file ? on_drop(drop->content) : take_paste(drop->content);
    }
    return true;
}

bool Screen::handle_key(const KeyPress& press) {
    if (controls_.offer(press)) return true;
    const std::string chord = press.chord();
    const auto bound =
        std::ranges::find(commands_.rbegin(), commands_.rend(), chord, &UiCommand::shortcut);
    if (!chord.empty() && bound != commands_.rend()) {
        if (!press.repeat || bound->repeats) bound->on_press();
        return true;
    }
    if (press.is_ctrl('v')) {
        if (!press.repeat) paste();
        return false;
    }
    if (controls_.navigate(press) || on_key(press)) return true;
    if (press.is_arrow()) controls_.move_focus(press.key);
    if (press.key == Key::Escape && !press.repeat) on_back();
    return press.is_arrow() || press.key == Key::Escape;
}

void Screen::paste() {
    if (!ask_for_clipboard()) take_paste(clipboard_text());
}

void Screen::take_paste(const std::string& text) {
    if (!context_.takes_paste(text)) on_paste(text);
}

}  // namespace madang
