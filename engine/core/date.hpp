// A day on the calendar, with no time and no zone.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/language.hpp"

namespace madang {

class Date {
public:
    constexpr Date() = default;
    // Counted from 1970-01-01.
    static constexpr Date from_days(int days) { return Date(days); }
    // Empty for a day that does not exist.
    static std::optional<Date> from_civil(int year, int month, int day);
    // YYYY-MM-DD.
    static std::optional<Date> parse(std::string_view text);

    [[nodiscard]] constexpr int days() const { return days_; }
    [[nodiscard]] int year() const;
    [[nodiscard]] int month() const;    // 1 to 12.
    [[nodiscard]] int day() const;      // 1 to 31.
    [[nodiscard]] int weekday() const;  // 0 is Sunday.
    [[nodiscard]] int days_in_month() const;
    // The first day of the month that lies `months` from this one.
    [[nodiscard]] Date month_start(int months = 0) const;
    // YYYY-MM-DD.
    [[nodiscard]] std::string iso() const;

    constexpr Date operator+(int days) const { return Date(days_ + days); }
    constexpr Date operator-(int days) const { return Date(days_ - days); }
    constexpr int operator-(Date other) const { return days_ - other.days_; }
    constexpr auto operator<=>(const Date&) const = default;

private:
    explicit constexpr Date(int days) : days_(days) {}

    int days_ = 0;
};

// "Friday 25 December", "12월 25일 금요일".
std::string long_date(Language language, Date date);
// "25 Dec 2026", "2026. 12. 25.".
std::string short_date(Language language, Date date);
// "December 2026", "2026년 12월".
std::string month_and_year(Language language, Date date);
// "Dec", "12월".
std::string short_month(Language language, int month);
// "Fri", "금".
std::string short_weekday(Language language, int weekday);

}  // namespace madang
