#include "games/chess/notation/pgn_lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/chess/notation/movetext_words.hpp"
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

// How far the end of a tag, or of a comment with braces in it, is looked for.
constexpr std::size_t kTagReach = 512;
constexpr std::size_t kCommentReach = 4096;
constexpr std::size_t kLongestMoveWord = 16;

constexpr bool is_separator(char c) {
    return is_blank(c) || c == ',';
}

constexpr bool ends_word(char c) {
    return is_separator(c) || c == '{' || c == '}' || c == '(' || c == ')' || c == '[' ||
           c == ';' || c == '$';
}

constexpr bool is_name_character(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '-';
}

bool remove_opening_quote(std::string_view& text) {
    const auto quote = std::ranges::find_if(kQuotes, [&](auto q) { return text.starts_with(q); });
    if (quote != kQuotes.end()) text.remove_prefix(quote->size());
    return quote != kQuotes.end();
}

bool remove_closing_quote(std::string_view& text) {
    const auto quote = std::ranges::find_if(kQuotes, [&](auto q) { return text.ends_with(q); });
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

// PGN's comments do not nest, and "{ :-{ }" is a whole one. So an inner pair counts only if the
// game goes on to a "}" that would otherwise close nothing. Returns where that is.
std::optional<std::size_t> find_spare_brace(std::string_view text) {
    int open = 0;
    for (std::size_t i = 0; i < text.size() && open <= 2; ++i) {
        const std::string_view rest = text.substr(i);
        if (rest.starts_with("\n[") && !rest.starts_with("\n[%")) break;
        if (open == 0 && (rest.starts_with(" ;") || rest.starts_with("\n;"))) {
            i = std::min(text.find('\n', i + 1), text.size()) - 1;
        }
        if (rest[0] == '{') ++open;
        if (rest[0] == '}' && --open < 0) return i;
    }
    return std::nullopt;
}

// The star of "2. c4* e6" or "N*e5" is no result.
bool could_follow_game(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.empty() || text.starts_with("1.") || text.find_first_of("\n[{;)") == 0;
}

// The result in "Nf31-0" and "O-O1/2-1/2".
bool is_glued_result(std::string_view word, std::string_view rest) {
    if (!rest.starts_with("1-0") && !rest.starts_with("0-1") && !rest.starts_with("1/2-1/2"))
        return false;
    if (word.size() < 2) return false;
    return (is_letter(word.end()[-2]) && is_digit(word.back())) || word.ends_with("0-0") ||
           (word.back() == '.' && word != "0.") ||
           std::string_view("OQRBN").find(word.back()) != std::string_view::npos;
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

std::string_view PgnLexer::ahead(std::size_t bytes) {
    has(bytes);
    return std::string_view(buffer_).substr(cursor_, bytes);
}

// Markdown and TeX put a backslash before "$", "." and "[".
bool PgnLexer::escapes_next() {
    if (peek() != '\\' || !has(2)) return false;
    return !is_letter(buffer_[cursor_ + 1]) && !is_digit(buffer_[cursor_ + 1]);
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
        } else if (is_separator(peek()) || escapes_next()) {
            take();
        } else {
            return;
        }
    }
}

void PgnLexer::advance() {
    skip_filler();
    token_.text.clear();
    token_.doubtful = false;
    const bool among_moves =
        token_.line == line_ && token_.kind != Kind::Tag && token_.kind != Kind::End;
    token_.line = line_;
    if (!has(1)) {
        token_.kind = Kind::End;
        return;
    }
    switch (const char first = take()) {
    case '(':
        ++open_variations_;
        token_.kind = Kind::OpenVariation;
        break;
    case ')':
        open_variations_ -= std::min<std::size_t>(open_variations_, 1);
        token_.kind = Kind::CloseVariation;
        break;
    case ';':
        token_.text = take_rest_of_line();
        token_.kind = Kind::Comment;
        break;
    case '{': token_.kind = read_brace_comment(); break;
    case '[': token_.kind = read_tag(among_moves); break;
    default: token_.text = first; token_.kind = read_word();
    }
}

std::string PgnLexer::take_rest_of_line() {
    std::string rest;
    while (has(1) && peek() != '\n') rest += take();
    return rest;
}

Kind PgnLexer::read_brace_comment() {
    std::size_t inner = 0;
    bool nested = false;
    // Stopping at the next game keeps one lost brace from swallowing the rest of the file.
    while (has(1) && !(at_line_start_ && looking_at("[Event \""))) {
        const char c = take();
        const auto spare =
            c == '}' && inner > 0 ? find_spare_brace(ahead(kCommentReach)) : std::nullopt;
        if (c == '}' && !spare) {
            if (!nested) return Kind::Comment;
            // PGN could not write them again.
            std::ranges::replace(token_.text, '{', '(');
            std::ranges::replace(token_.text, '}', ')');
            return Kind::Comment;
        }
        token_.text += c;
        if (c == '{') ++inner;
        if (!spare) continue;
        --inner;
        nested = true;
        token_.doubtful = token_.doubtful || resembles_move(ahead(*spare));
        for (std::size_t i = 0; i < *spare; ++i) token_.text += take();
    }
    return Kind::UnclosedComment;
}

// At a line end inside a tag: passes it if the tag's next part, or the rest of its value, follows.
bool PgnLexer::join_next_line(std::string_view value) {
    const std::string_view text = ahead(kTagReach);
    const std::size_t start = text.find_first_not_of(" \t\n");
    if (start == std::string_view::npos) return false;
    const std::string_view rest = text.substr(start);
    bool joins = rest[0] == ']';
    if (value.empty()) {
        joins = joins || rest[0] == '"' || (token_.text.empty() && is_letter(rest[0]));
    } else if (value.starts_with('"')) {
        const std::size_t end = std::min({text.find('['), text.find("\n\n"), text.size()});
        joins = joins || text.substr(0, end).find("\"]") != std::string_view::npos;
    }
    for (std::size_t i = 0; joins && i < start; ++i) take();
    return joins;
}

Kind PgnLexer::read_tag(bool among_moves) {
    const auto skip_spaces = [this] {
        while (has(1) && (peek() == ' ' || peek() == '\t')) take();
        if (looking_at("\n")) join_next_line({});
    };
    skip_spaces();
    while (has(1) && is_name_character(peek())) token_.text += take();
    skip_spaces();
    std::string raw;
    while (has(1)) {
        if (peek() == '\n') {
            if (!join_next_line(raw)) break;
            if (!raw.ends_with(' ')) raw += ' ';
        }
        const char c = take();
        if (c != ']') {
            raw += c == '\t' ? ' ' : c;
            continue;
        }
        std::string spaces;
        while (looking_at(" ")) spaces += take();
        if (raw.size() > 2 && raw.ends_with("\"\\")) raw.pop_back();
        if (!is_whole_value(raw, !has(1) || peek() == '\n')) {
            raw += c + spaces;
            continue;
        }
        if (token_.text.empty() && raw.starts_with('%')) {
            token_.text = '[' + raw + ']';  // A command that has lost its braces.
            return Kind::Comment;
        }
        token_.value = unquoted(raw);
        // "[better is d4]" and "[1. d4 d5]" are asides, and must not end the game.
        const bool aside = token_.value == raw && (among_moves || is_digit(token_.text[0]));
        if (token_.text.empty() || aside) {
            token_.text = '[' + token_.text +
                          (token_.text.empty() || !is_letter(raw[0]) ? "" : " ") + raw + ']';
            return Kind::BadTag;
        }
        open_variations_ = 0;
        return Kind::Tag;
    }
    return read_unclosed_tag(raw);
}

// The value is plain enough when only its closing quote or bracket is missing.
Kind PgnLexer::read_unclosed_tag(std::string_view raw) {
    const std::string_view value = raw.substr(0, raw.find_last_not_of("] ") + 1);
    if (token_.text.empty() || !value.starts_with('"') || value.find('"', 1) < value.size() - 1) {
        token_.text = '[' + token_.text + ' ' + std::string(raw);
        return Kind::BadTag;
    }
    token_.value = unquoted(value);
    token_.doubtful = true;
    return Kind::Tag;
}

// Words may touch: "e4!e5", "$1e5", "Nf3*".
bool PgnLexer::word_goes_on() {
    if (!has(1)) return false;
    const std::string_view word = token_.text;
    const char next = peek();
    // "e8(Q)" is a promotion, not a variation.
    if (next == '(') return has(3) && buffer_[cursor_ + 2] == ')';
    if (ends_word(next) || word == "}") return false;
    if (word.size() > kLongestMoveWord) return true;
    if (word[0] == '$') return word.size() == 1 || is_digit(next);
    if (word == "*") return next != '1';
    if (next == '*')
        return word.back() == '*' || !could_follow_game(ahead(kLongestMoveWord).substr(1));
    const bool after_mark =
        word.size() > 2 && std::string_view("!?+#").find(word.back()) != std::string_view::npos;
    if (after_mark && (is_letter(next) || is_digit(next))) return false;
    return (next != '0' && next != '1') || !is_glued_result(word, ahead(7));
}

Kind PgnLexer::read_word() {
    while (word_goes_on()) {
        if (escapes_next()) {
            take();
            continue;
        }
        if (peek() == '(') token_.text += {take(), take()};
        token_.text += take();
    }
    // "1 - 0" is one word.
    for (const auto& [first, rest] : kSpacedResults) {
        if (token_.text != first || !looking_at(rest)) continue;
        for (std::size_t i = 0; i < rest.size(); ++i) {
            if (const char c = take(); c != ' ') token_.text += c;
        }
    }
    // "1)" numbers a move, but "(played in 1972)" closes a variation.
    if (token_.text[0] != '0' && looking_at(")") && std::ranges::all_of(token_.text, is_digit) &&
        (open_variations_ == 0 || numbers_like_lists_)) {
        numbers_like_lists_ = true;
        take();
    }
    return Kind::Word;
}

}  // namespace madang::chess
