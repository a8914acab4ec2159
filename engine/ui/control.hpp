// A control is declared afresh on every frame: where it is and what it does. Events run its
// callbacks between frames, so drawing never changes a game.
#pragma once

#include <functional>
#include <string>

#include "engine/app/frame.hpp"
#include "engine/app/input.hpp"

namespace madang {

using Action = std::function<void()>;

enum class Focus : std::uint8_t {
    ByKeys,   // Tab and the arrows reach it.
    ByClick,  // A click leaves the focus on it too.
    Default,  // As ByClick, and it has the focus whenever nothing else does.
    Never,
};

struct Control {
    // Unique in its screen and the same from frame to frame. Tests click by it.
    std::string id;
    Rect rect;
    // Of the focus ring, which the screen draws.
    float radius = kControlRadius;
    bool enabled = true;
    Focus focus = Focus::ByKeys;
    // The control shows its focus itself.
    bool own_ring = false;
    // By default a hand over what can be pressed.
    std::optional<Cursor> cursor;

    // A click, or Enter or Space while focused.
    Action on_press;
    // A right click, or Shift+Enter or Shift+Space while focused.
    Action on_secondary;
    // Moves over it, and everything from a button going down on it until that button comes up.
    std::function<void(const Pointer&)> on_pointer;
    std::function<void(float steps)> on_wheel;
    // First refusal on keys while focused; true if it used the key.
    std::function<bool(const KeyPress&)> on_key;
    // Turns the system's text input on while focused.
    std::function<void(const TextInput&)> on_text;
};

struct ControlState {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
    // Focused, and the keyboard is in use.
    bool ring = false;
};

}  // namespace madang
