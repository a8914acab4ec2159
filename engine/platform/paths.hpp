// The one crossing between paths and text, which is UTF-8. On Windows a path's own narrow
// conversions go through the code page, and mangle Hangul without a word.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace madang {

[[nodiscard]] inline std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace madang
