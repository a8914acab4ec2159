// Windows speaks UTF-16. What is not valid becomes U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace madang::platform {

std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

// Calls `fill(buffer, size)` in Win32's manner: it returns the length of what it wrote, or at least
// `size` if that is too small, or 0.
template <class Fill>
std::wstring ask_for_text(const Fill& fill) {
    for (unsigned long size = 256;; size *= 2) {
        std::wstring text(size, L'\0');
        if (const auto length = fill(text.data(), size); length < size) {
            return text.substr(0, length);
        }
    }
}

}  // namespace madang::platform
