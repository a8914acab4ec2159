#include "games/common/scene/calendar.hpp"

#include "engine/ui/widgets.hpp"

namespace madang {
namespace {

void draw_month_bar(Ui& ui, Rect bar, const MonthPage& page, Date month) {
    const auto turn = [&](Rect place, const char* name, Phrase label, const char* picture,
                          int months) {
        const Date to = std::clamp(month.month_start(months), page.first.month_start(),
                                   page.last.month_start());
        button(ui, place,
               {.id = page.id + "." + name,
                .label = ui.tr(label),
                .icon = picture,
                .kind = ButtonKind::Quiet,
                .enabled = to != month,
                .on_press = [on_turn = page.on_turn, to] { on_turn(to); }});
    };
    if (page.last.month_start() >= page.first.month_start(6)) {
        turn(bar.cut_left(bar.h), "previous-year", {"Previous year", "이전 해"}, "far_left", -12);
        turn(bar.cut_right(bar.h), "next-year", {"Next year", "다음 해"}, "far_right", 12);
    }
    turn(bar.cut_left(bar.h), "previous", {"Previous month", "이전 달"}, "left", -1);
    turn(bar.cut_right(bar.h), "next", {"Next month", "다음 달"}, "right", 1);
    ui.canvas.text(
        bar, month_and_year(ui.language(), month),
        {.size = 16, .weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink});
}

}  // namespace

void draw_month(Ui& ui, Rect& flow, const MonthPage& page) {
    constexpr float kWeekHeight = 44;
    const Date first = std::clamp(page.month, page.first, page.last).month_start();
    const Date monday = monday_of(first);
    draw_month_bar(ui, flow.cut_top(ui.layout.target(36), 4), page, first);
    const Rect names = flow.cut_top(24, 2);
    const int weeks = page.keeps_height ? 6 : (first - monday + first.days_in_month() + 6) / 7;
    const Grid days{flow.cut_top(kWeekHeight * static_cast<float>(weeks), 12), 7, weeks, 4};
    for (int weekday = 0; weekday < days.columns; ++weekday) {
        const auto days_name_theirs = ui.canvas.read_as({}, {});
        ui.canvas.text(names.column(weekday, days.columns, days.gap),
                       short_weekday(ui.language(), (monday + weekday).weekday()),
                       {.size = 12, .color = ui.theme.soft_ink, .align = Align::Center});
    }
    for (int day = 0; day < first.days_in_month(); ++day)
        page.draw_day(days.cell(first - monday + day), first + day);
}

}  // namespace madang
