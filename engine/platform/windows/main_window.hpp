#pragma once

#include <windows.h>

namespace madang::platform {

// Null until it is shown. For any thread.
HWND main_window();

}  // namespace madang::platform
