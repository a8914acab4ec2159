// Turns SDL's keys and text into events in the order in which they were typed. Where the platform
// has an input method of its own, each key is offered to it only when the scenes have dealt with
// the key before, so that typing ahead of a dialog loses nothing.
#pragma once

#include <vector>

#include "engine/app/input.hpp"
#include "engine/platform/keyboard.hpp"

union SDL_Event;  // NOLINT(readability-identifier-naming): SDL's name.

namespace madang {

class Keyboard {
public:
    [[nodiscard]] static bool handles(const SDL_Event& event);
    [[nodiscard]] std::vector<Event> translate(const SDL_Event& event);
    // What the input method said without a key, such as a Hanja picked with the mouse.
    [[nodiscard]] std::vector<Event> take_text();
    // Commits the syllable being composed, as a click or a change of focus must.
    [[nodiscard]] std::vector<Event> finish_text();

    // Where free text is being typed, in points.
    void set_field(std::optional<Rect> field, float points_per_unit);
    void set_window_focus(bool focused);

private:
    std::vector<Event> on_system_key(const platform::SystemKey& key);
    std::vector<Event> on_key(const SDL_Event& event);
    std::vector<Event> on_text(TextInput input);
    void update_focus();

    // Opened for the first text field.
    std::unique_ptr<platform::InputMethod> method_;
    bool method_sought_ = false;
    // In the window's units.
    std::optional<Rect> field_;
    bool window_focused_ = false;

    // The system's account of the key that SDL is about to report, and what becomes of that key.
    std::optional<platform::SystemKey> key_;
    bool key_used_ = false;
    bool key_repeats_ = false;
    bool key_types_ = true;
    std::uint32_t held_code_ = 0;

    std::string composition_;
    // What finish_text() committed. An input method behind SDL may send it again.
    std::string finished_;
};

}  // namespace madang
