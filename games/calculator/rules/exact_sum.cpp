#include "games/calculator/rules/exact_sum.hpp"

#include <algorithm>

namespace madang::calculator {
namespace {

constexpr std::size_t kColumnDigits = 9;
// Room for what the highest column can carry out.
constexpr std::size_t kCarryDigits = 20;

std::uint64_t value_of(std::string_view digits) {
    std::uint64_t value = 0;
    for (const char digit : digits) value = value * 10 + (digit - '0');
    return value;
}

void add_to(std::vector<std::uint64_t>& columns, std::size_t column, std::uint64_t value) {
    if (column == columns.size()) columns.push_back(0);
    columns[column] += value;
}

}  // namespace

void ExactSum::add_whole(std::string_view digits) {
    for (std::size_t column = 0; !digits.empty(); ++column) {
        const std::size_t count = std::min(digits.size(), kColumnDigits);
        add_to(whole_, column, value_of(digits.substr(digits.size() - count)));
        digits.remove_suffix(count);
    }
}

void ExactSum::add_fraction(std::string_view digits) {
    for (std::size_t column = 0; !digits.empty(); ++column) {
        const std::size_t count = std::min(digits.size(), kColumnDigits);
        std::uint64_t value = value_of(digits.substr(0, count));
        for (std::size_t padding = count; padding < kColumnDigits; ++padding) value *= 10;
        add_to(fraction_, column, value);
        digits.remove_prefix(count);
    }
}

std::string ExactSum::to_string() const {
    std::string reversed;
    reversed.reserve((fraction_.size() + whole_.size()) * kColumnDigits + kCarryDigits);
    std::uint64_t carry = 0;
    const auto write_digit = [&] {
        reversed += static_cast<char>('0' + carry % 10);
        carry /= 10;
    };
    const auto write_column = [&](std::uint64_t column) {
        carry += column;
        for (std::size_t digit = 0; digit < kColumnDigits; ++digit) write_digit();
    };
    std::for_each(fraction_.rbegin(), fraction_.rend(), write_column);
    reversed += '.';
    std::for_each(whole_.begin(), whole_.end(), write_column);
    while (carry > 0) write_digit();

    reversed.erase(reversed.find_last_not_of('0') + 1);
    if (reversed.back() == '.') reversed += '0';
    std::ranges::reverse(reversed);
    reversed.erase(reversed.find_last_not_of('0') + 1);
    if (reversed.back() == '.') reversed.pop_back();
    return reversed;
}

}  // namespace madang::calculator
