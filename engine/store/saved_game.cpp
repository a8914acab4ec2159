#include "engine/store/saved_game.hpp"

#include <charconv>
#include <memory>

namespace madang {

std::string field(const Fields& fields, std::string_view key) {
    const auto found = fields.find(key);
    return found == fields.end() ? std::string() : found->second;
}

std::optional<int> int_field(const Fields& fields, std::string_view key) {
    const std::string text = field(fields, key);
    const char* end = std::to_address(text.end());
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

}  // namespace madang
