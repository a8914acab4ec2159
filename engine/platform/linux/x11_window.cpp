#include <SDL.h>
#include <SDL_syswm.h>
#include <unistd.h>

#include <utility>
#include <vector>

#include "engine/platform/devices.hpp"
#include "engine/platform/linux/x11.hpp"
#include "engine/platform/linux/xlib.hpp"
#include "engine/platform/system.hpp"

namespace madang::platform {

bool runs_on_x11() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && std::string_view(driver) == "x11";
}

void survive_display_errors() {
    if (environment_variable("DISPLAY").empty() || load_library<Xlib>() == nullptr) return;
    xlib().set_error_handler([](Display*, XErrorEvent*) { return 0; });
}

bool start_video() {
    const std::string driver = environment_variable("SDL_VIDEODRIVER");
    if (environment_variable("DISPLAY").empty() || !(driver.empty() || driver.starts_with("x11"))) {
        return SDL_Init(SDL_INIT_VIDEO) == 0;
    }
    // Only the environment keeps SDL from ibus and fcitx. Another thread may be reading it, so it
    // is swapped for a copy that is never freed; setenv() would free the old one.
    static std::vector<const char*> masked;
    masked = {"SDL_IM_MODULE=none", "IBUS_ADDRESS=/dev/null"};
    for (char** entry = environ; *entry != nullptr; ++entry) masked.push_back(*entry);
    masked.push_back(nullptr);
    char** const real = std::exchange(environ, const_cast<char**>(masked.data()));
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    environ = real;
    return started;
}

void set_window_title(SDL_Window* window, const std::string& title) {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (!runs_on_x11() || SDL_GetWindowWMInfo(window, &info) == SDL_FALSE) {
        return SDL_SetWindowTitle(window, title.c_str());
    }
    // SDL would pass the title through the C locale, which knows only ASCII.
    Display* display = info.info.x11.display;
    const Atom utf8 = xlib().intern_atom(display, "UTF8_STRING", False);
    for (const char* property : {"WM_NAME", "_NET_WM_NAME"}) {
        xlib().change_property(
            display, info.info.x11.window, xlib().intern_atom(display, property, False), utf8, 8,
            PropModeReplace, reinterpret_cast<const unsigned char*>(title.data()),
            static_cast<int>(title.size()));
    }
    xlib().flush(display);
}

}  // namespace madang::platform
