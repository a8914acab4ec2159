#include "games/wordle/rules/hangul.hpp"

#include <algorithm>
#include <array>

#include "engine/core/unicode.hpp"

namespace madang::wordle {
namespace {

using JamoSet = std::u32string_view;

constexpr JamoSet kBasicJamo = U"ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";
// In Unicode's order, from which a syllable's code point is worked out.
constexpr JamoSet kInitials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr JamoSet kVowels = U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
constexpr JamoSet kFinals = U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
constexpr std::size_t kEndings = kFinals.size() + 1;  // the first is no final at all

// A compound jamo, and then its parts.
constexpr auto kCompounds = std::to_array<JamoSet>(
    {U"ㄲㄱㄱ", U"ㄸㄷㄷ", U"ㅃㅂㅂ", U"ㅆㅅㅅ",   U"ㅉㅈㅈ", U"ㄳㄱㅅ",  U"ㄵㄴㅈ",
     U"ㄶㄴㅎ", U"ㄺㄹㄱ", U"ㄻㄹㅁ", U"ㄼㄹㅂ",   U"ㄽㄹㅅ", U"ㄾㄹㅌ",  U"ㄿㄹㅍ",
     U"ㅀㄹㅎ", U"ㅄㅂㅅ", U"ㅐㅏㅣ", U"ㅒㅑㅣ",   U"ㅔㅓㅣ", U"ㅖㅕㅣ",  U"ㅘㅗㅏ",
     U"ㅚㅗㅣ", U"ㅝㅜㅓ", U"ㅟㅜㅣ", U"ㅙㅗㅏㅣ", U"ㅢㅡㅣ", U"ㅞㅜㅓㅣ"});

constexpr char letter_of(char32_t basic_jamo) {
    return static_cast<char>(kBasicJamo.find(basic_jamo) + 1);
}

// The letters of each jamo from ㄱ to ㅣ, ended by a zero.
constexpr auto kLettersOfJamo = [] {
    std::array<std::array<char, 4>, U'ㅣ' - U'ㄱ' + 1> table{};
    for (const char32_t jamo : kBasicJamo) table[jamo - U'ㄱ'][0] = letter_of(jamo);
    for (const JamoSet compound : kCompounds) {
        std::ranges::transform(compound.substr(1), table[compound[0] - U'ㄱ'].begin(), letter_of);
    }
    return table;
}();

std::string_view letters_of(char32_t jamo) {
    return kLettersOfJamo[jamo - U'ㄱ'].data();
}

void add_jamo(Cells& cells, char32_t jamo) {
    const std::string_view letters = letters_of(jamo);
    const bool doubled = letters.size() == 2 && letters[0] == letters[1];
    cells.append({.letters = std::string(letters), .doubled = doubled});
}

struct Match {
    std::size_t index = 0;  // in the set
    std::size_t size = 0;   // in letters; 0 if nothing matched
};

// The jamo of `set` that takes the most from the start of `letters`.
Match longest_jamo(JamoSet set, std::string_view letters) {
    Match best;
    for (std::size_t index = 0; index < set.size(); ++index) {
        const std::string_view parts = letters_of(set[index]);
        if (parts.size() > best.size && letters.starts_with(parts)) best = {index, parts.size()};
    }
    return best;
}

bool is_vowel(char letter) {
    return letter >= letter_of(U'ㅏ');
}

// A final leaves a consonant to start the next syllable, and never takes half of a double one.
Match final_at(const Cells& cells, std::size_t start) {
    const std::string_view rest = std::string_view(cells.letters).substr(start);
    std::string_view consonants(rest.begin(), std::ranges::find_if(rest, is_vowel));
    if (consonants.size() < rest.size() && !consonants.empty()) consonants.remove_suffix(1);
    const Match match = longest_jamo(kFinals, consonants);
    const std::size_t last = start + match.size - 1;
    const bool halves = match.size > 0 && last < kMaxWordLength && (cells.doubled >> last) % 2 == 1;
    return halves ? longest_jamo(kFinals, consonants.substr(0, match.size - 1)) : match;
}

}  // namespace

std::optional<Cells> split_hangul(std::string_view text) {
    const std::string syllables = composed(text);
    Cells cells;
    for (std::size_t at = 0; at < syllables.size();) {
        const auto [value, size] = code_point_at(syllables, at);
        at += size;
        if (value >= U'가' && value <= U'힣') {
            const std::size_t number = value - U'가';
            add_jamo(cells, kInitials[number / kEndings / kVowels.size()]);
            add_jamo(cells, kVowels[number / kEndings % kVowels.size()]);
            if (number % kEndings > 0) add_jamo(cells, kFinals[(number % kEndings) - 1]);
        } else if (value >= U'ㄱ' && value <= U'ㅣ') {
            add_jamo(cells, value);
        } else {
            return std::nullopt;
        }
    }
    return cells;
}

std::string join_hangul(const Cells& cells) {
    const std::string_view letters = cells.letters;
    std::string text;
    for (std::size_t at = 0; at < letters.size();) {
        const Match initial = longest_jamo(kInitials, letters.substr(at));
        const Match vowel = longest_jamo(kVowels, letters.substr(at + initial.size));
        at += initial.size + vowel.size;
        if (initial.size == 0 || vowel.size == 0) {
            text += to_utf8(initial.size > 0 ? kInitials[initial.index] : kVowels[vowel.index]);
            continue;
        }
        const Match last = final_at(cells, at);
        at += last.size;
        const std::size_t open = ((initial.index * kVowels.size()) + vowel.index) * kEndings;
        text += to_utf8(static_cast<char32_t>(U'가' + open + (last.size > 0 ? last.index + 1 : 0)));
    }
    return text;
}

}  // namespace madang::wordle
