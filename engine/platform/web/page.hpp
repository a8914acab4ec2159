// The way to the page's script, page/page.js. Only the main thread may use it.
#pragma once

#include <emscripten/val.h>

namespace madang::platform {

inline emscripten::val page() {
    return emscripten::val::module_property("page");
}

}  // namespace madang::platform
