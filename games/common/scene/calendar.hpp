// A month as a page of a calendar, whose days the caller draws.
#pragma once

#include "engine/ui/ui.hpp"

namespace madang {

// Weeks start on Monday everywhere.
inline Date monday_of(Date day) {
    return day - (day.weekday() + 6) % 7;
}

// The controls are ID.previous, ID.next, ID.previous-year and ID.next-year.
struct MonthPage {
    std::string id;
    // Any day of the month shown, and the days between which it can be turned.
    Date month;
    Date first;
    Date last;
    std::function<void(Date month)> on_turn;
    std::function<void(Rect cell, Date day)> draw_day;
    // Room for six weeks, so that a sheet does not move as its months are turned.
    bool keeps_height = true;
};

void draw_month(Ui& ui, Rect& flow, const MonthPage& page);

}  // namespace madang
