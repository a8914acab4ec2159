#include "games/chess/notation/variant_name.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

// A word comes before any that it starts with.
constexpr auto kChess960Words = std::to_array<std::string_view>(
    {"960", "doublefischerrandom", "fischerrandom", "fischerandom", "fischers", "fischer",
     "fisherrandom", "randomchess", "freestyle", "dfrc", "frc", "wildfr", "wild22", "9lx"});
constexpr auto kHarmlessWords = std::to_array<std::string_view>(
    {"chess",          "standard",  "std",      "normal",      "regular",
     "classical",      "classic",   "orthodox", "traditional", "international",
     "western",        "fide",      "default",  "none",        "from",
     "position",       "setup",     "custom",   "thematic",    "odds",
     "bullet",         "lightning", "blitz",    "rapid",       "daily",
     "correspondence", "untimed",   "live",     "schach",      "체스",
     "일반",           "표준"});

bool remove_word(std::string_view& name, std::span<const std::string_view> words) {
    const auto word = std::ranges::find_if(words, [&](auto w) { return name.starts_with(w); });
    if (word != words.end()) name.remove_prefix(word->size());
    return word != words.end();
}

}  // namespace

// Every word must be known, as "Atomic960" is no more Chess960 than "Antichess" is chess.
std::optional<Variant> variant_named(std::string_view written) {
    std::string name = madang::ascii_lower(written);
    std::erase_if(name, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); });
    Variant variant = Variant::Standard;
    std::string_view rest = name;
    do {
        while (remove_word(rest, kChess960Words)) variant = Variant::Chess960;
    } while (remove_word(rest, kHarmlessWords));
    // "Chess960 #518" numbers the start position.
    const bool numbered = variant == Variant::Chess960 && std::ranges::all_of(rest, is_digit);
    return rest.empty() || numbered ? std::optional(variant) : std::nullopt;
}

}  // namespace madang::chess
