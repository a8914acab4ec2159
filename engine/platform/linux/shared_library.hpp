// A library of the system's that is loaded on first use instead of linked, so that Madang starts
// without it. It is never unloaded: it may run a thread or hold our callbacks.
#pragma once

#include <dlfcn.h>

namespace madang::platform {

// `Functions` has a `library` from dlopen(), and then its MADANG_IMPORTs. Null if it is not there.
template <typename Functions>
const Functions* load_library() {
    static const Functions kFunctions;
    return kFunctions.library != nullptr ? &kFunctions : nullptr;
}

}  // namespace madang::platform

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared as a name.
#define MADANG_IMPORT(member, function) \
    decltype(&::function) member =      \
        reinterpret_cast<decltype(&::function)>(dlsym(library, #function))
// NOLINTEND(bugprone-macro-parentheses)
