#include <SDL_keycode.h>
#include <SDL_syswm.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <array>

#include "engine/platform/keyboard.hpp"
#include "engine/platform/linux/x11.hpp"
#include "engine/platform/linux/xlib.hpp"

namespace madang::platform {
namespace {

KeySym keysym_at(Display* display, unsigned code, unsigned state) {
    KeySym keysym = NoSymbol;
    unsigned consumed = 0;
    xlib().lookup_keysym(display, static_cast<KeyCode>(code), state, &consumed, &keysym);
    return keysym;
}

bool is_latin_group(Display* display, unsigned state) {
    // The keys A, S and D of a US keyboard.
    constexpr std::array kHomeRow{38U, 39U, 40U};
    const unsigned group = XkbBuildCoreState(0U, XkbGroupForCoreState(state));
    return std::ranges::any_of(kHomeRow, [&](unsigned code) {
        const KeySym keysym = keysym_at(display, code, group);
        return keysym >= XK_a && keysym <= XK_z;
    });
}

std::uint16_t sdl_modifiers(unsigned state, KeySym keysym) {
    const auto when = [](bool on, unsigned modifier) { return on ? modifier : 0U; };
    return static_cast<std::uint16_t>(
        when((state & ShiftMask) != 0, KMOD_LSHIFT) | when((state & LockMask) != 0, KMOD_CAPS) |
        when((state & ControlMask) != 0, KMOD_LCTRL) | when((state & Mod1Mask) != 0, KMOD_LALT) |
        when((state & Mod4Mask) != 0, KMOD_LGUI) | when((state & Mod5Mask) != 0, KMOD_MODE) |
        // Shift and the layout's options have a say in this too.
        when(keysym < XK_KP_Home || keysym > XK_KP_Delete, KMOD_NUM));
}

}  // namespace

bool reports_keys() {
    return runs_on_x11();
}

bool is_system_key(const SDL_SysWMmsg& message) {
    const int type = message.msg.x11.event.type;
    return message.subsystem == SDL_SYSWM_X11 && (type == KeyPress || type == KeyRelease);
}

std::optional<SystemKey> system_key(const SDL_SysWMmsg& message) {
    if (!is_system_key(message)) return std::nullopt;
    const XKeyEvent& event = message.msg.x11.event.xkey;
    const KeySym keysym = keysym_at(event.display, event.keycode, event.state);
    return SystemKey{.pressed = event.type == KeyPress,
                     .symbol = keysym > ' ' && keysym <= '~' ? static_cast<char>(keysym) : '\0',
                     .latin_layout = is_latin_group(event.display, event.state),
                     .modifiers = sdl_modifiers(event.state, keysym),
                     .code = event.keycode,
                     .name = static_cast<std::uint32_t>(keysym),
                     .state = event.state & 0xFFU};
}

}  // namespace madang::platform
