// Input as scenes see it: free of SDL, of the keyboard's layout and of the window's scale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "engine/gfx/geometry.hpp"

namespace madang {

enum class Key : std::uint8_t {
    Character,
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11,
    F2,
};

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
};

struct KeyPress {
    Key key = Key::Character;
    // Printable ASCII for Key::Character, under any layout or IME. Letters follow Shift and Caps
    // Lock. Without Shift a number key is its digit, even where the layout has that on Shift.
    char character = 0;
    Modifiers modifiers;
    // The key is being held down.
    bool repeat = false;
    // The - or + that such a number key has in place of its digit, as on AZERTY; else 0.
    char sign = 0;
    // The letter that a US keyboard has in this key's place, in lower case; else 0.
    char place = 0;

    // The character, unless Ctrl or Alt is down; else 0.
    [[nodiscard]] char typed() const { return modifiers.ctrl || modifiers.alt ? '\0' : character; }
    // As typed(), for a field that takes signs as well as digits.
    [[nodiscard]] char written() const { return typed() != 0 && sign != 0 ? sign : typed(); }
    // The typed letter in lower case; else 0.
    [[nodiscard]] char letter() const;
    [[nodiscard]] std::optional<int> digit() const;
    [[nodiscard]] bool is_ctrl(char lower_case_letter) const;
    [[nodiscard]] bool is_arrow() const { return key >= Key::Left && key <= Key::Down; }
    // "Ctrl+H" (Cmd on macOS) or "F1", for a key that a command can have; else empty.
    [[nodiscard]] std::string chord() const;
};

enum class MouseButton : std::uint8_t { None, Left, Middle, Right };

// Far outside every control.
inline constexpr Vec2 kNowhere{-1e5F, -1e5F};

struct Pointer {
    // Cancel ends a drag that will get no Up: the window lost focus, or a dialog opened.
    enum class Action : std::uint8_t { Down, Move, Up, Cancel };

    Action action = Action::Move;
    Vec2 position;
    // During a Move, the button that started the drag, if any.
    MouseButton button = MouseButton::None;
    int clicks = 1;
    Modifiers modifiers;
    // A finger, which is the left button.
    bool touch = false;
};

// A finger that lands while another is the pointer.
struct OtherFinger {
    Vec2 position;
};

struct Wheel {
    // In notches; positive is towards the end of a list.
    float steps = 0;
};

// Free text. It arrives only while a control has asked for it.
struct TextInput {
    std::string text;
    // An input method is still putting this text together.
    bool composing = false;
};

struct Drop {
    // A file's path, or else dragged text.
    std::string content;
    bool is_file = true;
};

using Event = std::variant<KeyPress, Pointer, OtherFinger, Wheel, TextInput, Drop>;

}  // namespace madang
