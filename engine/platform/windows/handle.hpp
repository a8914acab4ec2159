#pragma once

#include <windows.h>

#include <memory>

namespace madang::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Some functions fail with null and some with INVALID_HANDLE_VALUE. Both become an empty Handle.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

}  // namespace madang::platform
