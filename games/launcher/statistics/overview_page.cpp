#include "games/launcher/statistics/overview_page.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/calendar.hpp"
#include "games/common/scene/charts.hpp"
#include "games/launcher/menu/today_card.hpp"

namespace madang::launcher {
namespace {

struct Overview {
    Attendance days;
    std::vector<Bar> puzzles;
    Date month;
};

void draw_stamps(Ui& ui, Rect& flow, const std::shared_ptr<Overview>& page) {
    const Attendance& days = page->days;
    const auto draw_day = [&](Rect cell, Date day) {
        const auto spoken =
            ui.canvas.read_as(cell, ui.listening() ? spoken_stamp(days, day, ui.language()) : "");
        const auto fade = ui.canvas.faded(day > days.today ? 0.4F : 1);
        draw_stamp(ui, cell, days, day, std::to_string(day.day()));
    };
    draw_month(ui, flow,
               {.id = "calendar",
                .month = page->month,
                .first = days.first(),
                .last = days.today,
                .on_turn = [page](Date month) { page->month = month; },
                .draw_day = draw_day,
                .keeps_height = false});
}

void draw_run(Ui& ui, Rect& flow, const Attendance& days) {
    Rect row = flow.cut_top(88, 12);
    ui.canvas.fill(row, ui.theme.wash(rgb(0xE0782C)), kCardRadius);
    row = row.inset(10, 8);
    draw_animal(ui, row.cut_left(row.h, 14), days.streak > 0 ? "tiger_glad" : "tiger_asleep");
    titled(ui, row,
           days.streak > 0 ? ui.tr(kStreakOfDays, with_commas(days.streak))
                           : ui.tr({"Start a streak", "오늘부터 시작해요"}),
           ui.tr({"Best streak {} · {} [stamp|stamps]", "최다 {}일 연속 · 도장 {}개"},
                 with_commas(days.best), with_commas(days.played)),
           24);
}

void draw_habit(Ui& ui, Rect& flow, const Overview& page) {
    const Attendance& days = page.days;
    Rect row = flow.cut_top(kFingertip, 8);
    for (int held = Attendance::kMostRests; held > 0; --held) {
        const Rect token = row.cut_right(36, 4);
        const bool has = days.rests >= held;
        ui.canvas.circle(token.center(), 18,
                         has ? ui.theme.wash(ui.theme.accent) : ui.theme.sunken);
        icon(ui, token, "moon", has ? ui.theme.accent : ui.theme.soft_ink.faded(0.4F), 18);
    }
    titled(ui, row, ui.tr({"{} rest [day|days]", "쉬는 날 {}장"}, days.rests),
           days.rests < Attendance::kMostRests
               ? ui.tr({"The next comes in {} [day|days]", "다음 장까지 {}일 남았어요"},
                       days.days_to_next_rest())
               : ui.tr({"As many as you can hold", "가득 모았어요"}),
           17);
    caption(ui, flow,
            ui.tr({"Every {} days of a streak earn one. It saves the streak when you miss a day.",
                   "{}일 연속마다 1장을 받아요. 하루를 거르면 대신 쓰여서 연속 기록이 이어져요."},
                  Attendance::kDaysForARest),
            16);
    heading(ui, flow, ui.tr({"Days by puzzle", "문제별로 푼 날"}));
    bar_chart(ui, flow, page.puzzles);
}

}  // namespace

Body overview_page(Context& context, const GameModules& games) {
    const Today today = Today::read(context, games);
    const auto page = std::make_shared<Overview>(Overview{today.attendance, {}, today.date});
    for (const DailyPuzzle& puzzle : today.offered) {
        const int days = read_attendance(context.store, {&puzzle.games, 1}, today.date).played;
        if (days > 0 || std::ranges::count(today.list, puzzle.id(), &DailyPuzzle::id) > 0) {
            page->puzzles.push_back({puzzle.title,
                                     {{static_cast<float>(days), puzzle.emblem.color}},
                                     with_commas(days)});
        }
    }
    return [page](Ui& ui, Rect& flow) {
        draw_run(ui, flow, page->days);
        const bool side_by_side = flow.w >= 680;
        Rect left = side_by_side ? flow.column(0, 2, 48) : flow;
        draw_stamps(ui, left, page);
        Rect right = side_by_side ? flow.column(1, 2, 48) : left;
        draw_habit(ui, right, *page);
        flow.cut_top(std::max(left.y, right.y) - flow.y);
    };
}

}  // namespace madang::launcher
