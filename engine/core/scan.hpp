// The two steps that every small parser takes: cutting off a piece, and reading a number.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace madang {

// Removes the text up to and including the first `separator`, and returns what came before it.
// Without one, it takes everything.
constexpr std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

// Empty unless all of `text` is a decimal number that fits the type. No spaces, and no "+".
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

// Not every standard library has std::from_chars for this.
template <>
std::optional<double> parse_number<double>(std::string_view text);

// The same, and also empty outside [least, most].
template <class Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
    const std::optional<Number> number = parse_number<Number>(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace madang
