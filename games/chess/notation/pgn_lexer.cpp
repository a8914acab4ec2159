#include "games/chess/notation/pgn_lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

using Kind = PgnToken::Kind;

constexpr std::array<std::string_view, 4> kQuotes{"\"", "“", "”", "„"};
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSpacedResults{
    {{"1", " - 0"},
     {"0", " - 1"},
     {"1/2", " - 1/2"},
     {"½", " - ½"},
     {"1", " – 0"},
     {"0", " – 1"},
     {"1/2", " – 1/2"},
     {"½", " – ½"}}};

constexpr bool is_separator(char c) {
    return is_blank(c) || c == ',';
}

constexpr bool ends_word(char c) {
    return is_separator(c) || c == '{' || c == '(' || c == ')' || c == '[' || c == ';' || c == '$';
}

constexpr bool is_name_character(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '-';
}

bool remove_opening_quote(std::string_view& text) {
    const auto* quote = std::ranges::find_if(kQuotes, [&](auto q) { return text.starts_with(q); });
    if (quote != kQuotes.end()) text.remove_prefix(quote->size());
    return quote != kQuotes.end();
}

bool remove_closing_quote(std::string_view& text) {
    const auto* quote = std::ranges::find_if(kQuotes, [&](auto q) { return text.ends_with(q); });
    if (quote != kQuotes.end()) text.remove_suffix(quote->size());
    return quote != kQuotes.end();
}

// Whether a "]" after this much of a tag's value ends the tag. Programs forget to escape quotes
// and backslashes, so a quote before a "]" at the end of the line always does.
bool is_whole_value(std::string_view text, bool at_line_end) {
    if (!remove_opening_quote(text)) return true;
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (at_line_end) return remove_closing_quote(text);
    if (!text.ends_with('"')) return false;
    text.remove_suffix(1);
    const std::size_t backslashes = text.size() - (text.find_last_not_of('\\') + 1);
    return backslashes % 2 == 0;
}

std::string unquoted(std::string_view text) {
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (remove_opening_quote(text)) remove_closing_quote(text);
    std::string value;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view pair = text.substr(i, 2);
        if (pair == "\\\"" || pair == "\\\\") ++i;
        value += text[i];
    }
    return value;
}

}  // namespace

bool PgnLexer::refill(std::size_t bytes) {
    buffer_.erase(0, cursor_);
    cursor_ = 0;
    while (buffer_.size() < bytes && !ended_) {
        const auto piece = stream_.next();
        if (!piece) failure_ = piece.error();
        over_budget_ = piece && piece->size() > budget_;
        ended_ = !piece || piece->empty() || over_budget_;
        if (ended_) break;
        budget_ -= piece->size();
        buffer_ += *piece;
    }
    return buffer_.size() >= bytes;
}

bool PgnLexer::looking_at(std::string_view text) {
    return has(text.size()) && std::string_view(buffer_).substr(cursor_).starts_with(text);
}

char PgnLexer::take() {
    const char c = buffer_[cursor_++];
    at_line_start_ = c == '\n';
    if (at_line_start_) ++line_;
    return c;
}

void PgnLexer::skip_filler() {
    while (has(1)) {
        if (at_line_start_ && peek() == '%') {
            take_rest_of_line();
        } else if (is_separator(peek())) {
            take();
        } else {
            return;
        }
    }
}

void PgnLexer::advance() {
    skip_filler();
    token_.text.clear();
    token_.line = line_;
    if (!has(1)) {
        token_.kind = Kind::End;
        return;
    }
    switch (const char first = take()) {
    case '(': token_.kind = Kind::OpenVariation; break;
    case ')': token_.kind = Kind::CloseVariation; break;
    case ';':
        token_.text = take_rest_of_line();
        token_.kind = Kind::Comment;
        break;
    case '{': token_.kind = read_brace_comment(); break;
    case '[': token_.kind = read_tag(); break;
    default: token_.text = first; token_.kind = read_word();
    }
}

std::string PgnLexer::take_rest_of_line() {
    std::string rest;
    while (has(1) && peek() != '\n') rest += take();
    return rest;
}

Kind PgnLexer::read_brace_comment() {
    // Stopping at the next game keeps one lost brace from swallowing the rest of the file.
    while (has(1) && !(at_line_start_ && looking_at("[Event \""))) {
        const char c = take();
        if (c == '}') return Kind::Comment;
        token_.text += c;
    }
    return Kind::UnclosedComment;
}

Kind PgnLexer::read_tag() {
    const auto skip_spaces = [this] {
        while (has(1) && (peek() == ' ' || peek() == '\t')) take();
    };
    skip_spaces();
    while (has(1) && is_name_character(peek())) token_.text += take();
    skip_spaces();
    std::string raw;
    while (has(1) && peek() != '\n') {
        const char c = take();
        if (c != ']') {
            raw += c == '\t' ? ' ' : c;
            continue;
        }
        std::string spaces;
        while (looking_at(" ")) spaces += take();
        if (is_whole_value(raw, !has(1) || peek() == '\n')) {
            if (token_.text.empty() && raw.starts_with('%')) {
                token_.text = '[' + raw + ']';  // A command that has lost its braces.
                return Kind::Comment;
            }
            if (token_.text.empty()) break;
            token_.value = unquoted(raw);
            return Kind::Tag;
        }
        raw += c + spaces;
    }
    token_.text = '[' + token_.text + ' ' + raw;
    return Kind::BadTag;
}

Kind PgnLexer::read_word() {
    // "e8(Q)" is a promotion, not a variation.
    while (has(1) &&
           (!ends_word(peek()) || (peek() == '(' && has(3) && buffer_[cursor_ + 2] == ')'))) {
        if (peek() == '(') {
            token_.text += {take(), take()};
        }
        token_.text += take();
    }
    // "1 - 0" is one word.
    for (const auto& [first, rest] : kSpacedResults) {
        if (token_.text != first || !looking_at(rest)) continue;
        for (std::size_t i = 0; i < rest.size(); ++i) {
            if (const char c = take(); c != ' ') token_.text += c;
        }
    }
    // "1)" numbers a move.
    if (token_.text[0] != '0' && looking_at(")") && std::ranges::all_of(token_.text, is_digit))
        take();
    return Kind::Word;
}

}  // namespace madang::chess
