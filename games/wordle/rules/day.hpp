// Puzzles are numbered by calendar day. Dates before the first have negative numbers.
#pragma once

#include "engine/core/date.hpp"

namespace madang::wordle {

inline constexpr Date kFirstDay = Date::from_days(18'797);  // 2021-06-19

constexpr int day_number(Date date) {
    return date - kFirstDay;
}

constexpr Date date_of_day(int number) {
    return kFirstDay + number;
}

}  // namespace madang::wordle
