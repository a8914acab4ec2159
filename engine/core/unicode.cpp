#include "engine/core/unicode.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "engine/core/scan.hpp"

namespace madang {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
// Bounds the work on a letter under a heap of accents.
constexpr std::size_t kLongestCluster = 64;

utf8proc_category_t category(char32_t code_point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_invisible(char32_t code_point) {
    const auto kind = category(code_point);
    return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CF ||
           kind == UTF8PROC_CATEGORY_ZL || kind == UTF8PROC_CATEGORY_ZP;
}

// Latin letters, dashes, quotes and whole syllables: asking about them would page in Unicode's
// tables for the menu.
bool stands_alone(char32_t code_point) {
    return (code_point < 0x300 && code_point != 0xAD) ||
           (code_point >= U'–' && code_point <= U'…') ||
           (code_point >= U'가' && code_point <= U'힣');
}

bool joins(char32_t before, char32_t after) {
    return !stands_alone(after) && !utf8proc_grapheme_break(static_cast<utf8proc_int32_t>(before),
                                                            static_cast<utf8proc_int32_t>(after));
}

// Malformed text stays as it is.
std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &result, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(result, std::free);
    return size < 0 ? std::string(text) : std::string(result, result + size);
}

std::string shift_case(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result) {
        if (c >= from && c <= from + ('z' - 'a')) c = static_cast<char>(c - from + to);
    }
    return result;
}

}  // namespace

CodePoint code_point_at(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return {};
    const auto first = static_cast<unsigned char>(text[offset]);
    if (first < 0x80) return {first, 1};
    utf8proc_int32_t value = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[offset]),
                                       static_cast<utf8proc_ssize_t>(text.size() - offset), &value);
    if (size <= 0) return {kReplacement, 1};
    return {static_cast<char32_t>(value), static_cast<std::size_t>(size)};
}

std::size_t previous_boundary(std::string_view text, std::size_t offset) {
    for (std::size_t size = 2; size <= 4 && size <= offset; ++size) {
        if (code_point_at(text, offset - size).size == size) return offset - size;
    }
    return offset == 0 ? 0 : offset - 1;
}

std::size_t next_character(std::string_view text, std::size_t offset) {
    CodePoint last = code_point_at(text, offset);
    std::size_t end = offset + last.size;
    while (end - offset < kLongestCluster) {
        const CodePoint next = code_point_at(text, end);
        if (!joins(last.value, next.value)) break;
        end += next.size;
        last = next;
    }
    return end;
}

std::size_t previous_character(std::string_view text, std::size_t offset) {
    std::size_t start = previous_boundary(text, offset);
    while (start > 0 && offset - start < kLongestCluster) {
        const std::size_t before = previous_boundary(text, start);
        if (!joins(code_point_at(text, before).value, code_point_at(text, start).value)) break;
        start = before;
    }
    return start;
}

std::size_t count_code_points(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); at += code_point_at(text, at).size) ++count;
    return count;
}

std::string to_utf8(char32_t code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    return {bytes.begin(), bytes.begin() + size};
}

bool is_space(char32_t code_point) {
    if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    return category(code_point) == UTF8PROC_CATEGORY_ZS;
}

bool is_ignorable(char32_t code_point) {
    return !stands_alone(code_point) &&
           utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->ignorable != 0;
}

std::string composed(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = text.substr(at, next_character(text, at) - at);
        at += character.size();
        const bool is_single = character.size() == code_point_at(character, 0).size;
        result += is_single ? character : mapped(character, UTF8PROC_COMPOSE);
    }
    return result;
}

std::string folded(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
        return ascii_lower(text);
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(code_point_at(text, 0).value)) {
        text.remove_prefix(code_point_at(text, 0).size);
    }
    while (!text.empty()) {
        const std::size_t last = previous_boundary(text, text.size());
        if (!is_space(code_point_at(text, last).value)) break;
        text = text.substr(0, last);
    }
    return text;
}

char32_t to_plain(char32_t code_point) {
    if (code_point >= U'！' && code_point <= U'～') return code_point - U'！' + '!';
    return code_point >= 0x80 && is_space(code_point) ? ' ' : code_point;
}

std::string to_plain(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = code_point_at(text, at);
        result += to_utf8(to_plain(next.value));
        at += next.size;
    }
    return result;
}

std::string ascii_lower(std::string_view text) {
    return shift_case(text, 'A', 'a');
}

std::string ascii_upper(std::string_view text) {
    return shift_case(text, 'a', 'A');
}

std::string printable(std::string_view text, std::size_t limit) {
    std::string result;
    std::size_t at = 0;
    for (std::size_t count = 0; at < text.size() && count < limit; ++count) {
        const CodePoint next = code_point_at(text, at);
        result += is_invisible(next.value)
                      ? fmt::format("U+{:04X}", static_cast<unsigned>(next.value))
                      : to_utf8(next.value);
        at += next.size;
    }
    return at < text.size() ? result + "…" : result;
}

std::string search_key(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    std::string key =
        ascii_lower(is_ascii ? text
                             : mapped(text, UTF8PROC_LUMP | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
    std::erase(key, '\'');
    return key;
}

bool has_all_words(std::string_view text, std::string_view query) {
    while (!query.empty()) {
        if (text.find(take_until(query, ' ')) == std::string_view::npos) return false;
    }
    return true;
}

}  // namespace madang
