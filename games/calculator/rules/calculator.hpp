// Sums the numbers in a text, exactly, in one pass.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace madang::calculator {

inline constexpr std::size_t kTextLimit = std::size_t{16} << 20U;

// Bytes of the text, from `begin` up to but not including `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const {
        return text.substr(begin, end - begin);
    }
    bool operator==(const Span&) const = default;
};

enum class TokenKind : std::uint8_t { Declaration, Number, Delimiter };

struct Token {
    TokenKind kind = TokenKind::Number;
    Span span;

    bool operator==(const Token&) const = default;
};

enum class Fault : std::uint8_t {
    Negative,
    UnexpectedCharacter,
    SpaceInNumber,
    DecimalsOff,
    MisplacedPoint,
    DeclarationNotAtStart,
    SecondDeclaration,
    EmptyDeclaration,
    UnfinishedDeclaration,
    DigitInDelimiter,
    TooLong,
};

struct Error {
    Fault fault = Fault::UnexpectedCharacter;
    Span span;  // What to underline; empty for TooLong.
};

struct Options {
    bool decimals = false;
    // How many of the first tokens to keep.
    std::size_t token_limit = 0;
};

// On an error, the other fields describe the text before it.
struct Calculation {
    // Plain digits, with a point only if the fraction is not zero.
    tl::expected<std::string, Error> sum;
    std::vector<Token> tokens;
    std::size_t number_count = 0;
    Span delimiter;  // The declared one; empty if there is none.
};

[[nodiscard]] Calculation calculate(std::string_view text, const Options& options = {});

}  // namespace madang::calculator
