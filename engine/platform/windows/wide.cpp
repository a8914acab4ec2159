#include "engine/platform/windows/wide.hpp"

#include <windows.h>

namespace madang::platform {

std::wstring widen(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrow(std::wstring_view text) {
    constexpr int kMostBytesPerUnit = 3;
    const auto size = static_cast<int>(text.size());
    std::string bytes(text.size() * kMostBytesPerUnit, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(),
                                     size * kMostBytesPerUnit, nullptr, nullptr));
    return bytes;
}

}  // namespace madang::platform
