// What SDL 2 gets wrong under X11, done with Xlib. Xlib's macros stay out of this header, and the
// sources that include them are named x11_* so that they come last when compiled as one.
#pragma once

#include <optional>
#include <string>

namespace madang::platform {

bool runs_on_x11();
// Empty if no program offers the clipboard as UTF-8.
std::optional<std::string> read_x11_clipboard();

}  // namespace madang::platform
