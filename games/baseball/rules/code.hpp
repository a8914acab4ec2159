// Codes and calls: what a secret or a guess may be, and how one is scored against the other.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace madang::baseball {

inline constexpr int kMinDigits = 3;
inline constexpr int kMaxDigits = 4;
inline constexpr int kDigitValues = 10;

// The default is the classic game: three digits from 1 to 9.
struct Variant {
    int digits = kMinDigits;
    bool zero = false;

    [[nodiscard]] int lowest_digit() const { return zero ? 0 : 1; }
    bool operator==(const Variant&) const = default;
};

inline constexpr std::array<Variant, 4> kVariants{
    {{kMinDigits, false}, {kMinDigits, true}, {kMaxDigits, false}, {kMaxDigits, true}}};

// Different digits in a row; also a guess that is still being typed.
class Code {
public:
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] int operator[](int place) const { return digits()[static_cast<size_t>(place)]; }
    [[nodiscard]] std::span<const std::uint8_t> digits() const { return {digits_.data(), size_}; }
    [[nodiscard]] bool contains(int digit) const;
    [[nodiscard]] std::string text() const;

    void push_back(int digit);
    void pop_back();

    auto operator<=>(const Code&) const = default;

private:
    std::array<std::uint8_t, kMaxDigits> digits_{};
    std::uint8_t size_ = 0;
};

struct CodeError {
    enum class Kind : std::uint8_t { WrongLength, NotADigit, Zero, Repeat };

    Kind kind;
    char32_t character = 0;  // The one at fault, unless the length is wrong.
    size_t length = 0;       // Of the text, when it is wrong.

    bool operator==(const CodeError&) const = default;
};

struct Call {
    int strikes = 0;
    int balls = 0;

    bool operator==(const Call&) const = default;
};

// `code` with one more character typed after it. Full-width digits count as digits.
tl::expected<Code, CodeError> append(Code code, char32_t character, Variant variant);
tl::expected<Code, CodeError> parse_code(std::string_view text, Variant variant);

// In ascending order.
std::vector<Code> all_codes(Variant variant);

Call call_for(const Code& secret, const Code& guess);

// False for what no pair of codes can give, such as two strikes and a ball with three digits.
bool is_possible(Call call, Variant variant);

}  // namespace madang::baseball
