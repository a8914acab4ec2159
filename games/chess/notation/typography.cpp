#include "games/chess/notation/typography.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace madang::chess {
namespace {

constexpr std::size_t kExcerptLength = 24;
constexpr char32_t kFullWidthOffset = U'！' - U'!';

struct Replacement {
    std::u32string_view characters;
    std::string_view plain;
};

constexpr auto kReplacements = std::to_array<Replacement>({
    {U"‐‑‒–—―−", "-"},
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000", " "},
    {U"\u00AD\u200B\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF", ""},
    {U"“”„", "\""},
    {U"…", "..."},
    {U"×", "x"},
    {U"½", "1/2"},
    {U"†", "+"},
    {U"‡", "#"},
    {U"‼", "!!"},
    {U"⁇", "??"},
    {U"⁉", "!?"},
    {U"⁈", "?!"},
    {U"♔♚", "K"},
    {U"♕♛", "Q"},
    {U"♖♜", "R"},
    {U"♗♝", "B"},
    {U"♘♞", "N"},
    {U"♙♟", "P"},
});

struct Character {
    char32_t code;
    std::string_view bytes;
};

// A byte that is not valid UTF-8 comes out by itself.
Character take_character(std::string_view& text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const std::string_view head = text.substr(0, bytes.size());
    std::ranges::copy(head, bytes.begin());
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes.data(), std::ssize(head), &code);
    const std::string_view taken =
        text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    text.remove_prefix(taken.size());
    return {length > 0 ? static_cast<char32_t>(code) : U'\uFFFD', taken};
}

std::string_view plain_form(Character character) {
    for (const auto& [characters, plain] : kReplacements) {
        if (characters.find(character.code) != std::u32string_view::npos) return plain;
    }
    return character.bytes;
}

}  // namespace

std::string plain_notation(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const Character character = take_character(text);
        if (character.bytes.size() == 1) {
            plain += character.bytes;
        } else if (character.code >= U'！' && character.code <= U'～') {
            plain += static_cast<char>(character.code - kFullWidthOffset);
        } else {
            plain += plain_form(character);
        }
    }
    return plain;
}

std::string excerpt(std::string_view text) {
    std::string shown;
    for (std::size_t length = 0; length < kExcerptLength && !text.empty(); ++length) {
        const Character character = take_character(text);
        const bool printable = character.code >= U' ' && character.code != U'\uFFFD';
        shown += printable ? character.bytes : "?";
    }
    return text.empty() ? shown : shown + "…";
}

}  // namespace madang::chess
