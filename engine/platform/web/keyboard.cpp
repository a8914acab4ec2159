// The page's keys, and the hidden field through which the browser's input method types.
#include "engine/platform/keyboard.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#include <emscripten/bind.h>

#include <deque>
#include <utility>

#include "engine/platform/web/page.hpp"

namespace madang::platform {
namespace {

// One for each SDL_SYSWMEVENT in the queue, whose message has no room for it.
std::deque<SystemKey> waiting_keys;
std::vector<InputMethod::Text> waiting_text;

void push_key(const SystemKey& key) {
    waiting_keys.push_back(key);
    SDL_SysWMmsg message{};
    SDL_Event event{.syswm = {.type = SDL_SYSWMEVENT, .msg = &message}};
    SDL_PushEvent(&event);
}

// `name` is SDL's name for the key's place, and `symbol` what the layout gives there, or 0.
void press_key(const std::string& name, int symbol, bool repeat, bool alt_graph) {
    const SDL_Scancode place = SDL_GetScancodeFromName(name.c_str());
    // The browser has applied Num Lock and Caps Lock.
    const bool shift = (SDL_GetModState() & KMOD_SHIFT) != 0;
    const bool capital = symbol >= 'A' && symbol <= 'Z';
    const bool letter = capital || (symbol >= 'a' && symbol <= 'z');
    const auto modifiers =
        static_cast<Uint16>(SDL_GetModState() | KMOD_NUM | (alt_graph ? KMOD_MODE : 0) |
                            (letter && capital != shift ? KMOD_CAPS : 0));
    const SystemKey key{.symbol = static_cast<char>(symbol), .modifiers = modifiers, .code = 1};
    if (!repeat) push_key({.pressed = false, .code = key.code});
    push_key(key);
    SDL_Event event{.key = {.type = SDL_KEYDOWN,
                            .keysym = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)}}};
    SDL_PushEvent(&event);
}

void type_text(std::string text, bool composing) {
    waiting_text.push_back({std::move(text), composing});
}

EMSCRIPTEN_BINDINGS(keyboard) {
    emscripten::function("pressKey", press_key);
    emscripten::function("typeText", type_text);
}

class HiddenField final : public InputMethod {
public:
    void focus(std::optional<Area> field) override {
        if (!field) return typing().call<void>("close");
        typing().call<void>("open", field->x, field->y, field->width, field->height);
    }
    // The page passes on only the keys that the input method has left.
    bool offer(const SystemKey& /*key*/) override { return false; }
    void reset() override { typing().call<void>("reset"); }
    std::vector<Text> take_text() override { return std::exchange(waiting_text, {}); }

private:
    static emscripten::val typing() { return page()["typing"]; }
};

}  // namespace

bool reports_keys() {
    return true;
}

bool is_system_key(const SDL_SysWMmsg& /*message*/) {
    return true;
}

std::optional<SystemKey> system_key(const SDL_SysWMmsg& /*message*/) {
    const SystemKey key = waiting_keys.front();
    waiting_keys.pop_front();
    return key;
}

// page/keys.js turns these back.
std::string keys_for(std::string_view shortcut) {
    const bool reserved = shortcut == "Ctrl+N" || shortcut == "Ctrl+H";
    return reserved ? std::string("Alt+") + shortcut.back() : std::string(shortcut);
}

std::unique_ptr<InputMethod> open_input_method() {
    return std::make_unique<HiddenField>();
}

}  // namespace madang::platform
