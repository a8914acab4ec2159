#include "engine/app/key_meaning.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace madang {
namespace {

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
    case SDLK_F2: return Key::F2;
    case SDLK_F11: return Key::F11;
    default: return std::nullopt;
    }
}

// The keypad's digits and point are these keys while Num Lock is off.
SDL_Keycode without_num_lock(const SDL_Keysym& key) {
    constexpr std::array kKeys{SDLK_END,     SDLK_DOWN,   SDLK_PAGEDOWN, SDLK_LEFT,
                               SDLK_UNKNOWN, SDLK_RIGHT,  SDLK_HOME,     SDLK_UP,
                               SDLK_PAGEUP,  SDLK_INSERT, SDLK_DELETE};
    return kKeys[key.scancode - SDL_SCANCODE_KP_1];
}

bool is_latin_letter(int character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool sdl_layout_is_latin() {
    const auto has_letter = [](SDL_Scancode place) {
        const SDL_Keycode code = SDL_GetKeyFromScancode(place);
        return code == SDLK_UNKNOWN || is_latin_letter(code);
    };
    return std::ranges::any_of(std::array{SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D},
                               has_letter);
}

// The key's ASCII symbol as far as SDL can tell. With Shift it knows the marks of chess notation.
char guess_symbol(const SDL_Keysym& key) {
    const char plain = key.sym > ' ' && key.sym < 0x7F ? static_cast<char>(key.sym) : '\0';
    if ((key.mod & KMOD_SHIFT) == 0) return plain;
    if (plain == '=') return '+';
    if (plain == '/' && key.scancode == SDL_SCANCODE_SLASH) return '?';
    const bool digits_need_shift = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a';
    if (digits_need_shift) return plain;
    if (plain == '0' && SDL_GetKeyFromScancode(SDL_SCANCODE_Y) == 'z') return '=';  // QWERTZ
    if (plain == '1') return '!';
    return plain == '3' ? '#' : plain;
}

// The layout's own symbol where it has one (AZERTY, Dvorak), else the key's place on a US keyboard.
// All the letters of Russian, Greek or Hebrew go by place, though some of those keys give marks.
char character_of(const SDL_Keysym& key, char symbol, bool latin_layout) {
    constexpr std::string_view kDigits = "1234567890";
    constexpr std::string_view kKeypad = "/*-+\n1234567890.";
    const SDL_Scancode place = key.scancode;
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    const char letter_base = shift != ((key.mod & KMOD_CAPS) != 0) ? 'A' : 'a';
    if (is_latin_letter(symbol)) return static_cast<char>((symbol | 0x20) - 'a' + letter_base);
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        return kKeypad[place - SDL_SCANCODE_KP_DIVIDE];
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
        const bool marked = symbol != 0 && (key.mod & (KMOD_SHIFT | KMOD_MODE)) != 0;
        return marked ? symbol : kDigits[place - SDL_SCANCODE_1];
    }
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && (symbol == 0 || !latin_layout)) {
        return static_cast<char>(place - SDL_SCANCODE_A + letter_base);
    }
    return symbol;
}

}  // namespace

Modifiers to_modifiers(unsigned state) {
    return {.ctrl = (state & (KMOD_CTRL | KMOD_GUI)) != 0,
            .shift = (state & KMOD_SHIFT) != 0,
            .alt = (state & KMOD_ALT) != 0};
}

std::optional<KeyPress> meaning_of(const SDL_KeyboardEvent& event,
                                   const std::optional<platform::SystemKey>& system) {
    SDL_Keysym key = event.keysym;
    if (system) key.mod = system->modifiers;
    KeyPress press{.modifiers = to_modifiers(key.mod), .repeat = event.repeat != 0};
    const bool navigates = key.scancode >= SDL_SCANCODE_KP_1 &&
                           key.scancode <= SDL_SCANCODE_KP_PERIOD && (key.mod & KMOD_NUM) == 0;
    if (const auto named = named_key(navigates ? without_num_lock(key) : key.sym)) {
        press.key = *named;
        return press;
    }
    if (navigates) return std::nullopt;
    const char symbol = system ? system->symbol : guess_symbol(key);
    press.character =
        character_of(key, symbol, system ? system->latin_layout : sdl_layout_is_latin());
    if (press.character == 0) return std::nullopt;
    if (press.digit() && (symbol == '-' || symbol == '+')) press.sign = symbol;
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        press.place = static_cast<char>(key.scancode - SDL_SCANCODE_A + 'a');
    }
    return press;
}

}  // namespace madang
