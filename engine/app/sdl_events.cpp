#include "engine/app/sdl_events.hpp"

#include <SDL_events.h>

#include <string_view>

namespace madang {
namespace {

// Far outside every control.
constexpr Vec2 kNowhere{-1e5F, -1e5F};

Modifiers to_modifiers(unsigned state) {
    return {.ctrl = (state & (KMOD_CTRL | KMOD_GUI)) != 0,
            .shift = (state & KMOD_SHIFT) != 0,
            .alt = (state & KMOD_ALT) != 0};
}

std::optional<Key> named_key(SDL_Keycode code) {
    switch (code) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return Key::Enter;
    case SDLK_SPACE: return Key::Space;
    case SDLK_ESCAPE: return Key::Escape;
    case SDLK_TAB: return Key::Tab;
    case SDLK_BACKSPACE: return Key::Backspace;
    case SDLK_DELETE: return Key::Delete;
    case SDLK_LEFT: return Key::Left;
    case SDLK_RIGHT: return Key::Right;
    case SDLK_UP: return Key::Up;
    case SDLK_DOWN: return Key::Down;
    case SDLK_HOME: return Key::Home;
    case SDLK_END: return Key::End;
    case SDLK_PAGEUP: return Key::PageUp;
    case SDLK_PAGEDOWN: return Key::PageDown;
    case SDLK_F1: return Key::F1;
    case SDLK_F11: return Key::F11;
    default: return std::nullopt;
    }
}

// The layout's own Latin letter where it has one (AZERTY, Dvorak), else the key's place on a US
// keyboard (Russian). Digits always go by place, since AZERTY has them on Shift.
char character_of(const SDL_Keysym& key, bool shift) {
    constexpr std::string_view kDigits = "1234567890";
    constexpr std::string_view kKeypad = "/*-+\n1234567890.";
    const char letter_base = shift ? 'A' : 'a';
    const SDL_Scancode place = key.scancode;
    if (key.sym >= 'a' && key.sym <= 'z') return static_cast<char>(key.sym - 'a' + letter_base);
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return kDigits[place - SDL_SCANCODE_1];
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        return kKeypad[place - SDL_SCANCODE_KP_DIVIDE];
    }
    if (key.sym > ' ' && key.sym < 0x7F) return static_cast<char>(key.sym);
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return static_cast<char>(place - SDL_SCANCODE_A + letter_base);
    }
    return 0;
}

// The marks of chess notation, as Shift gives them on US and Korean keyboards.
char shifted_mark(const SDL_Keysym& key, char plain) {
    if (key.sym == '=') return '+';
    if (key.sym == '/' && key.scancode == SDL_SCANCODE_SLASH) return '?';
    const bool digits_need_shift = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a';
    if (digits_need_shift || key.sym != plain) return plain;
    if (plain == '1') return '!';
    return plain == '3' ? '#' : plain;
}

std::optional<Event> translate_key(const SDL_KeyboardEvent& event) {
    KeyPress press{.modifiers = to_modifiers(event.keysym.mod), .repeat = event.repeat != 0};
    if (const auto key = named_key(event.keysym.sym)) {
        press.key = *key;
        return press;
    }
    press.character = character_of(event.keysym, press.modifiers.shift);
    if (press.modifiers.shift) press.character = shifted_mark(event.keysym, press.character);
    if (press.character == 0) return std::nullopt;
    return press;
}

Vec2 to_points(int x, int y, float scale) {
    return Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * scale;
}

std::optional<Event> translate_button(const SDL_MouseButtonEvent& event, float scale) {
    if (event.button > SDL_BUTTON_RIGHT) return std::nullopt;
    return Pointer{
        .action = event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Action::Down : Pointer::Action::Up,
        .position = to_points(event.x, event.y, scale),
        .button = static_cast<MouseButton>(event.button),
        .clicks = event.clicks,
        .modifiers = to_modifiers(SDL_GetModState())};
}

std::optional<Event> translate_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        return Pointer{.action = Pointer::Action::Cancel, .position = kNowhere};
    }
    const bool dragging = SDL_GetMouseState(nullptr, nullptr) != 0;
    if (event.event == SDL_WINDOWEVENT_LEAVE && !dragging) return Pointer{.position = kNowhere};
    return std::nullopt;
}

}  // namespace

std::optional<Event> translate_event(const SDL_Event& event, float points_per_window_unit) {
    switch (event.type) {
    case SDL_KEYDOWN: return translate_key(event.key);
    case SDL_TEXTINPUT: return TextInput{event.text.text};
    case SDL_TEXTEDITING: return TextInput{event.edit.text, true};
    case SDL_MOUSEMOTION:
        return Pointer{
            .position = to_points(event.motion.x, event.motion.y, points_per_window_unit),
            .modifiers = to_modifiers(SDL_GetModState())};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(event.button, points_per_window_unit);
    case SDL_MOUSEWHEEL: return Wheel{-event.wheel.preciseY};
    case SDL_WINDOWEVENT: return translate_window(event.window);
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        Drop drop{event.drop.file, event.type == SDL_DROPFILE};
        SDL_free(event.drop.file);
        return drop;
    }
    default: return std::nullopt;
    }
}

}  // namespace madang
