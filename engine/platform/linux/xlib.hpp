// Xlib, which a console or a Wayland desktop does without. Only for the x11_* sources.
#pragma once

#include <X11/XKBlib.h>
#include <X11/Xlib.h>

#include "engine/platform/linux/shared_library.hpp"

namespace madang::platform {

struct Xlib {
    void* library = dlopen("libX11.so.6", RTLD_LAZY);

    MADANG_IMPORT(change_property, XChangeProperty);
    MADANG_IMPORT(close_display, XCloseDisplay);
    MADANG_IMPORT(convert_selection, XConvertSelection);
    MADANG_IMPORT(create_simple_window, XCreateSimpleWindow);
    MADANG_IMPORT(flush, XFlush);
    MADANG_IMPORT(free, XFree);
    MADANG_IMPORT(get_window_property, XGetWindowProperty);
    MADANG_IMPORT(intern_atom, XInternAtom);
    MADANG_IMPORT(lookup_keysym, XkbLookupKeySym);
    MADANG_IMPORT(next_event, XNextEvent);
    MADANG_IMPORT(open_display, XOpenDisplay);
    MADANG_IMPORT(pending, XPending);
    MADANG_IMPORT(select_input, XSelectInput);
    MADANG_IMPORT(set_error_handler, XSetErrorHandler);
};

// Only while runs_on_x11(), which shows that it is there.
inline const Xlib& xlib() {
    return *load_library<Xlib>();
}

}  // namespace madang::platform
