// The keyboard beneath SDL, for systems where SDL loses what a key means or garbles what an input
// method says. Elsewhere reports_keys() is false, and SDL's own events serve.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct SDL_SysWMmsg;  // NOLINT(readability-identifier-naming): SDL's name.

namespace madang::platform {

// Comes just before the SDL_KEYDOWN and the SDL_TEXTINPUT that the same key causes.
struct SystemKey {
    bool pressed = true;
    // The printable ASCII that the layout gives, with Shift, Caps Lock and AltGr applied; else 0.
    char symbol = 0;
    bool latin_layout = true;
    // An SDL_Keymod. AltGr is not Alt.
    std::uint16_t modifiers = 0;
    // The system's own numbers, for its input method. Text that dead keys made has no `code`.
    std::uint32_t code = 0;
    std::uint32_t name = 0;
    std::uint32_t state = 0;
};

// Whether the running video driver's SDL_SYSWMEVENTs hold keys. If so, SDL's text input may stay
// on, as it is not connected to the input method.
bool reports_keys();
bool is_system_key(const SDL_SysWMmsg& message);
// Empty for any other message.
std::optional<SystemKey> system_key(const SDL_SysWMmsg& message);

// What to press for a shortcut such as "Ctrl+N", which a browser may keep for itself.
std::string keys_for(std::string_view shortcut);

class InputMethod {
public:
    struct Text {
        std::string text;
        // It replaces the unfinished text, and is not yet part of the field.
        bool composing = false;
    };
    // On the screen.
    struct Area {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;

        bool operator==(const Area&) const = default;
    };

    InputMethod() = default;
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    virtual ~InputMethod() = default;

    // Where the field with the focus is, if there is one.
    virtual void focus(std::optional<Area> field) = 0;
    // Whether it used the key. By then take_text() has all that comes before the key.
    virtual bool offer(const SystemKey& key) = 0;
    // Makes it forget the unfinished text, without committing it.
    virtual void reset() = 0;
    // What it has said since the last call. New text wakes the loop.
    virtual std::vector<Text> take_text() = 0;
};

// Null if SDL speaks to the input method, or there can be none.
std::unique_ptr<InputMethod> open_input_method();

}  // namespace madang::platform
