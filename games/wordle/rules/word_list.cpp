#include "games/wordle/rules/word_list.hpp"

#include <algorithm>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::wordle {
namespace {

using Kind = WordListError::Kind;

bool is_separator(char c) {
    return c == ' ' || c == ',' || c == ';' || (c >= '\t' && c <= '\r');
}

bool is_wrapper(char32_t c) {
    return std::u32string_view(U"\"'`()[]{}<>‘’“”„«»「」").find(c) != std::u32string_view::npos;
}

std::string_view unwrapped(std::string_view item) {
    while (!item.empty()) {
        const CodePoint first = code_point_at(item, 0);
        if (!is_wrapper(first.value)) break;
        item.remove_prefix(first.size);
    }
    while (!item.empty()) {
        const std::size_t last = previous_boundary(item, item.size());
        if (!is_wrapper(code_point_at(item, last).value)) break;
        item = item.substr(0, last);
    }
    return item;
}

// Removes and returns what comes before the next separator.
std::string_view take_item(std::string_view& line) {
    const std::string_view item(line.begin(), std::ranges::find_if(line, is_separator));
    line.remove_prefix(std::min(item.size() + 1, line.size()));
    return item;
}

// Removes the next line and returns it without its comment.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_until(text, '\n');
    return line.substr(0, line.find('#'));
}

}  // namespace

tl::expected<std::vector<Word>, WordListError> parse_word_list(std::string_view text) {
    const std::string plain = to_plain(text);
    std::string_view rest = plain;
    std::vector<Word> words;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        for (std::string_view line = take_line(rest); !line.empty();) {
            const std::string_view item = take_item(line);
            auto word = Word::parse(item);
            if (!word) {
                const std::string_view bare = unwrapped(item);
                if (bare.empty()) continue;
                word = Word::parse(bare);
                if (!word) {
                    return tl::unexpected(WordListError{Kind::NotAWord, number, std::string(bare)});
                }
            }
            if (words.size() == kMaxListWords) {
                return tl::unexpected(WordListError{Kind::TooManyWords, number});
            }
            words.push_back(*word);
        }
    }
    if (words.empty()) return tl::unexpected(WordListError{Kind::NoWords});
    return words;
}

}  // namespace madang::wordle
