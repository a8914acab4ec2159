#include "engine/core/language.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

// Brackets in the format string become these bytes, which UTF-8 never uses, so that brackets
// inside an argument stay text.
constexpr char kOpen = '\xFD';
constexpr char kBar = '\xFE';
constexpr char kClose = '\xFF';

enum class Ending : std::uint8_t { Vowel, Rieul, Consonant };

bool is_digit(char32_t c) {
    return c >= '0' && c <= '9';
}

bool is_latin(char32_t c) {
    return (c | 0x20U) >= 'a' && (c | 0x20U) <= 'z';
}

// Where a name in Latin letters ends otherwise than its last letter does when that is spelt out.
std::optional<Ending> ending_of_word(std::string_view text) {
    const auto ends = [text](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [text](auto each) { return text.ends_with(each); });
    };
    if (ends({"ar", "er", "ir", "or", "ur"})) return Ending::Vowel;
    if (ends({"ng", "ck", "ak", "ik", "ok", "uk", "ip", "op", "up"})) return Ending::Consonant;
    return std::nullopt;
}

// How the text ends when read aloud in Korean; closing quotes and the like are silent.
Ending spoken_ending(std::string_view text) {
    constexpr int kFinals = 28;
    constexpr int kRieul = 8;
    for (std::size_t end = text.size(); end > 0;) {
        end = previous_boundary(text, end);
        const char32_t c = code_point_at(text, end).value;
        if (c >= U'가' && c <= U'힣') {
            const auto final = (c - U'가') % kFinals;
            if (final == 0) return Ending::Vowel;
            return final == kRieul ? Ending::Rieul : Ending::Consonant;
        }
        // A jamo is read by its name: 기역, 리을, 아.
        if (c >= U'ㄱ' && c <= U'ㅎ') return c == U'ㄹ' ? Ending::Rieul : Ending::Consonant;
        if (c >= U'ㅏ' && c <= U'ㅣ') return Ending::Vowel;
        if (!is_digit(c) && !is_latin(c)) continue;
        if (const auto word = ending_of_word(text.substr(0, end + 1))) return *word;
        const auto among = [c](std::u32string_view set) { return set.find(c) != set.npos; };
        if (among(U"178LlRr")) return Ending::Rieul;
        return among(U"036MmNn") ? Ending::Consonant : Ending::Vowel;
    }
    return Ending::Vowel;
}

bool last_number_is_one(std::string_view text) {
    const auto last = text.find_last_of("0123456789");
    if (last == text.npos || text[last] != '1') return false;
    return last == 0 || (!is_digit(static_cast<char32_t>(text[last - 1])) &&
                         text[last - 1] != ',' && text[last - 1] != '.');
}

bool takes_first_form(Language language, std::string_view before, std::string_view first) {
    if (language == Language::English) return last_number_is_one(before);
    const Ending ending = spoken_ending(before);
    return first.starts_with("으") ? ending == Ending::Consonant : ending != Ending::Vowel;
}

std::string mark_choices(std::string_view format) {
    std::string marked(format);
    for (auto bar = marked.find('|'); bar != marked.npos; bar = marked.find('|', bar + 1)) {
        const auto open = marked.find_last_of("[]", bar);
        const auto close = marked.find_first_of("[]|", bar + 1);
        if (open == marked.npos || close == marked.npos) continue;
        if (marked[open] != '[' || marked[close] != ']') continue;
        if (open > 0 && marked[open - 1] == '\\') continue;
        marked[open] = kOpen;
        marked[bar] = kBar;
        marked[close] = kClose;
    }
    for (auto at = marked.find("\\["); at != marked.npos; at = marked.find("\\[", at)) {
        marked.erase(at, 1);
    }
    return marked;
}

std::string resolve_choices(Language language, std::string_view text) {
    std::string result;
    while (true) {
        const auto open = text.find(kOpen);
        const auto bar = text.find(kBar, open);
        const auto close = text.find(kClose, bar);
        if (close == text.npos) return result.append(text);
        result += text.substr(0, open);
        const auto first = text.substr(open + 1, bar - open - 1);
        const auto second = text.substr(bar + 1, close - bar - 1);
        result += takes_first_form(language, result, first) ? first : second;
        text.remove_prefix(close + 1);
    }
}

}  // namespace

std::string_view language_code(Language language) {
    return language == Language::Korean ? "ko" : "en";
}

std::optional<Language> parse_language(std::string_view code) {
    if (code == "ko") return Language::Korean;
    if (code == "en") return Language::English;
    return std::nullopt;
}

std::string vtr(Language language, Phrase phrase, fmt::format_args args) {
    const std::string_view format = phrase.in(language);
    if (format.find('|') == format.npos) return fmt::vformat(format, args);
    return resolve_choices(language, fmt::vformat(mark_choices(format), args));
}

std::string with_commas(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

}  // namespace madang
