#include "games/chess/notation/typography.hpp"

#include <algorithm>
#include <array>

#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

struct Replacement {
    std::u32string_view characters;
    std::string_view plain;
};

constexpr auto kReplacements = std::to_array<Replacement>({
    {U"‐‑‒–—―−", "-"},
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

std::string plain_form(char32_t character) {
    for (const auto& [characters, plain] : kReplacements) {
        if (characters.find(character) != std::u32string_view::npos) return std::string(plain);
    }
    return to_utf8(to_plain(character));
}

}  // namespace

std::string plain_notation(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return std::string(text);
    std::string plain;
    for (std::size_t offset = 0; offset < text.size();) {
        const CodePoint character = code_point_at(text, offset);
        plain += plain_form(character.value);
        offset += character.size;
    }
    return plain;
}

}  // namespace madang::chess
