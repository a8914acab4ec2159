#include "tests/support/stage/sdl_input.hpp"

#include <SDL_events.h>

#include <array>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::testing {
namespace {

void push_keycode(SDL_Keycode code, Modifiers modifiers) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym.sym = code;
    event.key.keysym.scancode = SDL_GetScancodeFromKey(code);
    event.key.keysym.mod = (modifiers.ctrl ? KMOD_LCTRL : 0) | (modifiers.shift ? KMOD_LSHIFT : 0) |
                           (modifiers.alt ? KMOD_LALT : 0);
    SDL_PushEvent(&event);
}

void push_text(char32_t character) {
    if (SDL_IsTextInputActive() == SDL_FALSE || character < ' ') return;
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, to_utf8(character).c_str(), sizeof event.text.text);
    SDL_PushEvent(&event);
}

void push_drop_event(SDL_EventType type, const char* content) {
    SDL_Event event{};
    event.drop.type = type;
    event.drop.file = content != nullptr ? SDL_strdup(content) : nullptr;
    SDL_PushEvent(&event);
}

}  // namespace

void push_key(Key key, Modifiers modifiers) {
    constexpr std::array kCodes{SDLK_UNKNOWN,   SDLK_RETURN, SDLK_SPACE, SDLK_ESCAPE, SDLK_TAB,
                                SDLK_BACKSPACE, SDLK_DELETE, SDLK_LEFT,  SDLK_RIGHT,  SDLK_UP,
                                SDLK_DOWN,      SDLK_HOME,   SDLK_END,   SDLK_PAGEUP, SDLK_PAGEDOWN,
                                SDLK_F1,        SDLK_F11,    SDLK_F2};
    push_keycode(kCodes.at(static_cast<std::size_t>(key)), modifiers);
    if (key == Key::Space) push_text(' ');
}

void push_character(char32_t character, Modifiers modifiers) {
    constexpr std::u32string_view kShifted = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ+#!?";
    constexpr std::string_view kTheirKeys = "abcdefghijklmnopqrstuvwxyz=31/";
    const std::size_t index = kShifted.find(character);
    modifiers.shift |= index != kShifted.npos;
    push_keycode(index == kShifted.npos ? static_cast<SDL_Keycode>(character) : kTheirKeys[index],
                 modifiers);
    if (!modifiers.ctrl && character >= ' ') push_text(character);
}

void push_motion(Vec2 position) {
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = static_cast<int>(position.x);
    event.motion.y = static_cast<int>(position.y);
    SDL_PushEvent(&event);
}

void push_button(Vec2 position, MouseButton button, bool down) {
    SDL_Event event{};
    event.button.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    event.button.button = static_cast<Uint8>(button);
    event.button.clicks = 1;
    event.button.x = static_cast<int>(position.x);
    event.button.y = static_cast<int>(position.y);
    SDL_PushEvent(&event);
}

void push_finger(Vec2 position, Pointer::Action action) {
    SDL_Event event{};
    const int x = static_cast<int>(position.x);
    const int y = static_cast<int>(position.y);
    if (action == Pointer::Action::Move) {
        event.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = x, .y = y};
    } else {
        event.button = {
            .type = action == Pointer::Action::Down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
            .which = SDL_TOUCH_MOUSEID,
            .button = SDL_BUTTON_LEFT,
            .clicks = 1,
            .x = x,
            .y = y};
    }
    SDL_PushEvent(&event);
}

void push_wheel(int steps) {
    SDL_Event event{};
    event.wheel.type = SDL_MOUSEWHEEL;
    event.wheel.y = -steps;
    event.wheel.preciseY = static_cast<float>(-steps);
    SDL_PushEvent(&event);
}

void push_drop(const std::string& path) {
    push_drop_event(SDL_DROPFILE, path.c_str());
}

void push_text_drop(const std::string& text) {
    push_drop_event(SDL_DROPBEGIN, nullptr);
    for (std::string_view rest = text; !rest.empty();) {
        push_drop_event(SDL_DROPTEXT, std::string(take_until(rest, '\n')).c_str());
    }
    push_drop_event(SDL_DROPCOMPLETE, nullptr);
}

void push_composition(const std::string& text) {
    SDL_Event event{};
    event.edit.type = SDL_TEXTEDITING;
    SDL_strlcpy(event.edit.text, text.c_str(), sizeof event.edit.text);
    SDL_PushEvent(&event);
}

}  // namespace madang::testing
