#include "games/calculator/rules/calculator.hpp"

#include <array>
#include <optional>

#include "engine/core/unicode.hpp"
#include "games/calculator/rules/delimiter_matcher.hpp"
#include "games/calculator/rules/exact_sum.hpp"

namespace madang::calculator {
namespace {

constexpr std::string_view kOpening = "//";
// A Korean keyboard has ₩ for the backslash, and in Hangul mode ㅜ for the n.
constexpr std::array<std::string_view, 9> kClosings{"\\n",  "₩n",   "￦n", "\\ㅜ", "₩ㅜ",
                                                    "￦ㅜ", "\r\n", "\n",  "\r"};

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool is_digit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

// The character at `offset`, with full-width forms and odd spaces made plain.
CodePoint plain_at(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return {};
    if (is_ascii(text[offset])) return {static_cast<char32_t>(text[offset]), 1};
    const CodePoint character = code_point_at(text, offset);
    return {to_plain(character.value), character.size};
}

std::optional<Span> find_closing(std::string_view text, std::size_t from) {
    for (std::size_t at = from; at < text.size(); ++at) {
        for (const std::string_view closing : kClosings) {
            if (text[at] == closing.front() && text.substr(at).starts_with(closing)) {
                return Span{at, at + closing.size()};
            }
        }
    }
    return std::nullopt;
}

struct Declaration {
    Span delimiter;
    std::size_t end = 0;
};

tl::expected<Declaration, Error> read_declaration(std::string_view text) {
    if (!text.starts_with(kOpening)) return Declaration{};
    const auto closing = find_closing(text, kOpening.size());
    if (!closing) return tl::unexpected(Error{Fault::UnfinishedDeclaration, {0, text.size()}});
    const Span delimiter{kOpening.size(), closing->begin};
    if (delimiter.begin == delimiter.end) {
        return tl::unexpected(Error{Fault::EmptyDeclaration, {0, closing->end}});
    }
    for (std::size_t at = delimiter.begin; at < delimiter.end;) {
        const auto [character, size] = plain_at(text, at);
        if (is_digit(character))
            return tl::unexpected(Error{Fault::DigitInDelimiter, {at, at + size}});
        at += size;
    }
    return Declaration{delimiter, closing->end};
}

// Reads what follows the declaration: numbers, delimiters and spaces.
class Scanner {
public:
    Scanner(std::string_view text, const Options& options, const Declaration& declaration)
        : text_(text),
          options_(options),
          declared_(text, declaration.delimiter.in(text)),
          at_(declaration.end) {
        result_.delimiter = declaration.delimiter;
        if (declaration.end > 0) keep(TokenKind::Declaration, 0);
    }

    Calculation run() && {
        while (at_ < text_.size() && result_.sum) step();
        if (result_.sum) result_.sum = sum_.to_string();
        return std::move(result_);
    }

private:
    void step() {
        const std::size_t begin = at_;
        const CodePoint next = plain_at(text_, at_);
        if (is_digit(next.value)) {
            read_number();
        } else if (const std::size_t size = delimiter_size(next); size > 0) {
            at_ += size;
            open_number_.reset();
            keep(TokenKind::Delimiter, begin);
        } else if (is_space(next.value)) {
            at_ += next.size;
        } else {
            result_.sum = tl::unexpected(diagnose(next));
        }
    }

    // Of the longest delimiter that stands here, or 0.
    std::size_t delimiter_size(CodePoint next) {
        const std::size_t declared = declared_.matches_at(at_) ? declared_.size() : 0;
        switch (next.value) {
        case U',':
        case U':':
        case U'\n': return std::max(declared, next.size);
        case U'\r': return text_.substr(at_).starts_with("\r\n") ? 2 : 1;
        default: return declared;
        }
    }

    void read_number() {
        const std::size_t begin = at_;
        if (open_number_) {
            result_.sum = tl::unexpected(Error{Fault::SpaceInNumber, {open_number_->end, begin}});
            return;
        }
        sum_.add_whole(read_digits());
        if (options_.decimals && !declared_.matches_at(at_) && skip_point()) {
            sum_.add_fraction(read_digits());
        }
        open_number_ = Span{begin, at_};
        ++result_.number_count;
        keep(TokenKind::Number, begin);
    }

    // As ASCII, valid until the next call.
    std::string_view read_digits() {
        const std::size_t begin = at_;
        while (at_ < text_.size() && is_digit(text_[at_])) ++at_;
        const std::string_view ascii = Span{begin, at_}.in(text_);
        if (at_ == text_.size() || is_ascii(text_[at_])) return ascii;
        plain_digits_ = ascii;
        for (auto next = plain_at(text_, at_); is_digit(next.value); next = plain_at(text_, at_)) {
            plain_digits_ += static_cast<char>(next.value);
            at_ += next.size;
        }
        return plain_digits_;
    }

    // Steps over a point that has a digit after it.
    bool skip_point() {
        const CodePoint next = plain_at(text_, at_);
        if (next.value != U'.' || !is_digit(plain_at(text_, at_ + next.size).value)) return false;
        at_ += next.size;
        return true;
    }

    // Why the character here, which is no digit, delimiter or space, is wrong.
    Error diagnose(CodePoint next) {
        const Span here{at_, at_ + next.size};
        const bool touches_number = open_number_ && open_number_->end == at_;
        if (text_.substr(at_).starts_with(kOpening)) {
            const Span opening{at_, at_ + kOpening.size()};
            return {declared_.size() > 0 ? Fault::SecondDeclaration : Fault::DeclarationNotAtStart,
                    {at_, find_closing(text_, opening.end).value_or(opening).end}};
        }
        if (next.value == U'.' && options_.decimals) return {Fault::MisplacedPoint, here};
        if (touches_number && skip_point()) return {Fault::DecimalsOff, here};
        at_ = here.end;
        const bool is_minus = next.value == U'-' || next.value == U'−' || next.value == U'–';
        if (is_minus && !touches_number && !read_digits().empty()) {
            if (skip_point()) read_digits();
            return {Fault::Negative, {here.begin, at_}};
        }
        return {Fault::UnexpectedCharacter, here};
    }

    void keep(TokenKind kind, std::size_t begin) {
        if (result_.tokens.size() < options_.token_limit) {
            result_.tokens.push_back({kind, {begin, at_}});
        }
    }

    std::string_view text_;
    Options options_;
    DelimiterMatcher declared_;
    std::size_t at_;
    std::optional<Span> open_number_;  // The last number, until a delimiter follows it.
    std::string plain_digits_;
    ExactSum sum_;
    Calculation result_;
};

}  // namespace

Calculation calculate(std::string_view text, const Options& options) {
    if (text.size() > kTextLimit) return {.sum = tl::unexpected(Error{Fault::TooLong, {}})};
    const auto declaration = read_declaration(text);
    if (!declaration) return {.sum = tl::unexpected(declaration.error())};
    return Scanner(text, options, *declaration).run();
}

}  // namespace madang::calculator
