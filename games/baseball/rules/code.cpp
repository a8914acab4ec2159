#include "games/baseball/rules/code.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/core/unicode.hpp"

namespace madang::baseball {

bool Code::contains(int digit) const {
    return std::ranges::find(digits(), digit) != digits().end();
}

std::string Code::text() const {
    std::string text;
    for (const int digit : digits()) text += static_cast<char>('0' + digit);
    return text;
}

void Code::push_back(int digit) {
    assert(size_ < kMaxDigits && !contains(digit));
    digits_.at(size_++) = static_cast<std::uint8_t>(digit);
}

void Code::pop_back() {
    assert(!empty());
    digits_.at(--size_) = 0;
}

tl::expected<Code, CodeError> append(Code code, char32_t character, Variant variant) {
    using Kind = CodeError::Kind;
    const auto refuse = [&](Kind kind) {
        return tl::unexpected(CodeError{.kind = kind, .character = character});
    };
    if (code.size() == variant.digits) {
        return tl::unexpected(
            CodeError{.kind = Kind::WrongLength, .length = code.digits().size() + 1});
    }
    const char32_t plain = to_plain(character);
    if (plain < '0' || plain > '9') return refuse(Kind::NotADigit);
    const auto digit = static_cast<int>(plain - '0');
    if (digit < variant.lowest_digit()) return refuse(Kind::Zero);
    if (code.contains(digit)) return refuse(Kind::Repeat);
    code.push_back(digit);
    return code;
}

tl::expected<Code, CodeError> parse_code(std::string_view text, Variant variant) {
    const size_t length = count_code_points(text);
    if (std::cmp_not_equal(length, variant.digits)) {
        return tl::unexpected(CodeError{.kind = CodeError::Kind::WrongLength, .length = length});
    }
    tl::expected<Code, CodeError> code;
    for (size_t offset = 0; code && offset < text.size();) {
        const CodePoint next = code_point_at(text, offset);
        code = append(*code, next.value, variant);
        offset += next.size;
    }
    return code;
}

std::vector<Code> all_codes(Variant variant) {
    std::vector<Code> codes(1);
    for (int place = 0; place < variant.digits; ++place) {
        std::vector<Code> longer;
        for (const Code& code : codes) {
            for (int digit = variant.lowest_digit(); digit < kDigitValues; ++digit) {
                if (!code.contains(digit)) longer.emplace_back(code).push_back(digit);
            }
        }
        codes = std::move(longer);
    }
    return codes;
}

Call call_for(const Code& secret, const Code& guess) {
    assert(secret.size() == guess.size());
    Call call;
    for (int place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place]) {
            ++call.strikes;
        } else if (secret.contains(guess[place])) {
            ++call.balls;
        }
    }
    return call;
}

bool is_possible(Call call, Variant variant) {
    const bool ball_has_no_place = call.strikes == variant.digits - 1 && call.balls == 1;
    return call.strikes >= 0 && call.balls >= 0 && call.strikes <= variant.digits - call.balls &&
           !ball_has_no_place;
}

}  // namespace madang::baseball
