// The controls of a screen's last frame, and which of them has the pointer and the focus.
#pragma once

#include <span>
#include <vector>

#include "engine/ui/control.hpp"

namespace madang {

struct PlacedControl : Control {
    // The part of the window in which it was drawn.
    Rect clip;
    // How many of the canvas's passages came before it.
    std::size_t passages_before = 0;

    [[nodiscard]] bool focusable() const { return enabled && focus != Focus::Never; }
    [[nodiscard]] bool contains(Vec2 point) const {
        return !intangible && rect.contains(point) && clip.contains(point);
    }
    // A finger may be a little off.
    [[nodiscard]] bool reached_by(const Pointer& pointer) const;
};

class ControlSet {
public:
    void begin_frame(const Frame& frame);
    ControlState add(PlacedControl control);
    // Draws the focus ring and passes on what the controls ask of the loop.
    void end_frame(Frame& frame);
    // Forgets the controls added after the first `count`.
    void truncate(std::size_t count) { controls_.resize(count); }

    void handle(const Pointer& pointer, Instant now);
    void handle(OtherFinger finger);
    // Notices a long press.
    void update(Instant now);
    void obey(const platform::OutlineRequest& request);
    bool handle(const Wheel& wheel);
    void handle(const TextInput& input);
    // Offers the key to the focused control.
    bool offer(const KeyPress& press);
    // Tab, Enter and Space; the arrows too once the player has moved the focus.
    bool navigate(const KeyPress& press);
    void move_focus(Key arrow);
    // An empty id gives the focus back to the default control.
    void set_focus(std::string id);

    [[nodiscard]] std::span<const PlacedControl> all() const { return controls_; }
    [[nodiscard]] const PlacedControl* find(std::string_view id) const;
    [[nodiscard]] const PlacedControl* focused() const;
    // What a finger would press there, if anything.
    [[nodiscard]] std::string id_at(Vec2 point) const;
    // The keyboard has just moved the focus, so a scroll view should bring it into sight.
    [[nodiscard]] bool focus_just_moved() const { return focus_just_moved_; }

private:
    // The one that is down.
    struct Finger {
        Vec2 start;
        // Empty once it has moved, or the time has come.
        std::optional<Instant> long_press;
        // The view that it would scroll.
        std::string view;
        bool swiping = false;
    };

    [[nodiscard]] const PlacedControl* chosen() const;
    [[nodiscard]] const PlacedControl* default_control() const;
    [[nodiscard]] const PlacedControl* under(Vec2 point) const;
    [[nodiscard]] const PlacedControl* under(const Pointer& pointer) const;
    [[nodiscard]] std::string hovered_id(const Frame& frame) const;
    [[nodiscard]] std::string focused_id() const;
    void step_focus(bool backwards);
    void press_down(const Pointer& pointer);
    void release(const Pointer& pointer);
    void choose(const PlacedControl* control);
    // These return whether the finger is scrolling, and so is no pointer.
    bool follow_finger(const Pointer& pointer, Instant now);
    bool move_finger(Vec2 to);
    bool swipe(Swipe swipe);

    std::vector<PlacedControl> controls_;
    std::string chosen_;
    std::string held_;
    MouseButton held_button_ = MouseButton::None;
    Vec2 pointer_;
    std::optional<Finger> finger_;
    bool focus_just_moved_ = false;
    bool skip_typed_space_ = false;

    // What this frame is drawn with, worked out from the frame before.
    std::string drawn_hover_;
    std::string drawn_focus_;
    bool drawn_ring_ = false;
};

}  // namespace madang
