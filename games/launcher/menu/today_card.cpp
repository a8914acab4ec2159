#include "games/launcher/menu/today_card.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/calendar.hpp"
#include "games/common/scene/sharing.hpp"

namespace madang::launcher {
namespace {

struct TodayLook {
    float padding, row, emblem, stamp;
};

constexpr TodayLook kRoomyToday{12, 50, 34, 38};
constexpr TodayLook kLowToday{6, kFingertip, 30, 34};

void draw_tick(Ui& ui, Vec2 center, const DailyPuzzle& puzzle) {
    constexpr float kRadius = 11;
    const Theme& theme = ui.theme;
    if (!puzzle.done()) {
        ui.canvas.ring(center, kRadius, puzzle.outcome ? theme.accent : theme.soft_ink.faded(0.35F),
                       2);
        if (puzzle.outcome) ui.canvas.circle(center, 4, theme.accent);
        return;
    }
    // A miss is done too.
    ui.canvas.circle(center, kRadius,
                     puzzle.outcome == Outcome::Lost ? theme.soft_ink : theme.good);
    icon(ui, Rect::around(center, 14, 14), "check", theme.card, 14);
}

void draw_puzzle(Ui& ui, Rect row, const DailyPuzzle& puzzle, float emblem, Control control) {
    std::string state = puzzle.done()    ? puzzle.figure
                        : puzzle.outcome ? ui.tr({"Continue", "이어 하기"})
                                         : "";
    if (puzzle.done() && puzzle.helped) state += ui.tr({" · hint", " · 힌트"});
    control.rect = row;
    control.spoken = {.name = ui.tr({"Today: {}", "오늘: {}"}, puzzle.title),
                      .value = state.empty() ? ui.tr({"Play", "풀기"}) : state};
    ui.canvas.fill(row, touched(ui, ui.theme.card, ui.control(std::move(control))), kControlRadius);
    Rect inside = row.inset(8, 0);
    draw_emblem(ui, inside.cut_left(emblem, 12), puzzle.emblem);
    draw_tick(ui, inside.cut_right(24, 8).center(), puzzle);
    const TextStyle style{.size = 14,
                          .color = puzzle.done() ? ui.theme.soft_ink : ui.theme.accent,
                          .align = Align::Right};
    inside.cut_right(ui.canvas.text(inside, state, style).w, 8);
    ui.canvas.text(inside, puzzle.title,
                   {.size = 16, .weight = Weight::Semibold, .fit = Fit::Shrink});
}

Button share_button(Ui& ui, const Today& today) {
    return {.id = "today.share",
            .label = ui.tr({"Share today's results", "오늘의 결과 공유"}),
            .on_press = [&context = ui.context, &today] {
                send_text(context, today.message(context.language()));
            }};
}

void draw_streak(Ui& ui, Rect line, const TodayCard& spec) {
    const Today& today = spec.today;
    const Attendance& days = today.attendance;
    const auto corner = [&](Button each, const char* picture) {
        each.icon = picture;
        each.kind = ButtonKind::Quiet;
        button(ui, line.cut_right(36).centered(36, kFingertip), std::move(each));
    };
    corner({.id = "today.list", .label = ui.tr(kChooseList), .on_press = spec.on_choose}, "more");
    if (today.done() > 0 && !today.complete()) corner(share_button(ui, today), "share");
    line = line.inset(8, 0);
    if (days.rests > 0) {
        const std::string rests = ui.tr({"{} rest [day|days]", "쉬는 날 {}장"}, days.rests);
        const TextStyle style{.size = 13, .color = ui.theme.soft_ink, .align = Align::Right};
        line.cut_right(ui.canvas.text(line, rests, style).w, 8);
    }
    heading_text(ui, line,
                 today.complete()  ? today.summary(ui.language())
                 : days.streak > 0 ? ui.tr(kStreakOfDays, with_commas(days.streak))
                                   : ui.tr({"Today's puzzles", "오늘의 문제"}),
                 {.size = 19, .weight = Weight::Bold, .fit = Fit::Shrink});
}

void draw_week(Ui& ui, Rect row, const TodayCard& spec, float side) {
    constexpr int kDays = 7;
    const Attendance& days = spec.today.attendance;
    const Date monday = monday_of(days.today);
    std::string stamps;
    for (int day = 0; day < kDays && ui.listening(); ++day) {
        const std::string said = spoken_stamp(days, monday + day, ui.language());
        if (!said.empty()) stamps += said + ". ";
    }
    const ControlState state =
        ui.control({.id = "today.week",
                    .rect = row,
                    .on_press = spec.on_week,
                    .spoken = {.name = ui.tr({"This week", "이번 주 도장"}), .value = stamps}});
    ui.canvas.fill(row, touched(ui, ui.theme.card, state), kControlRadius);
    for (int index = 0; index < kDays; ++index) {
        const Date day = monday + index;
        std::string name = short_weekday(ui.language(), day.weekday());
        if (ui.language() == Language::English) name.resize(1);
        draw_stamp(ui, row.inset(2, 0).column(index, kDays).centered(side, side), days, day, name,
                   day == days.today ? spec.stamping : Tween());
    }
}

Button main_button(Ui& ui, const TodayCard& spec) {
    const Today& today = spec.today;
    if (!today.chosen && std::ranges::none_of(today.list, [](const DailyPuzzle& each) {
            return each.outcome.has_value();
        }))
        return {.id = "today.choose", .label = ui.tr(kChooseList), .on_press = spec.on_choose};
    if (today.complete()) return share_button(ui, today);
    const Phrase verb = today.next()->outcome ? Phrase{"Continue: {}", "이어 하기: {}"}
                        : today.done() > 0    ? kNextPuzzle
                                              : Phrase{"Start: {}", "시작: {}"};
    return {.id = "today.next",
            .label = ui.tr(verb, today.next()->title),
            .on_press = std::bind_front(spec.on_open, *today.next())};
}

}  // namespace

void draw_today_card(Ui& ui, Rect& flow, const TodayCard& spec) {
    const TodayLook look = ui.bounds().h >= 740 ? kRoomyToday : kLowToday;
    const std::vector<DailyPuzzle>& list = spec.today.list;
    const float rows = look.row * static_cast<float>(list.size() + 2);
    const Rect face = flow.cut_top(kFingertip + rows + 2 * look.padding + 12);
    Rect inside = card(ui, face, look.padding).moved({0, -2});
    draw_streak(ui, inside.cut_top(kFingertip), spec);
    draw_week(ui, inside.cut_top(look.row), spec, look.stamp);
    for (std::size_t index = 0; index < list.size(); ++index) {
        draw_puzzle(ui, inside.cut_top(look.row), list[index], look.emblem,
                    {.id = fmt::format("today.{}", index),
                     .on_press = std::bind_front(spec.on_open, list[index])});
    }
    Button main = main_button(ui, spec);
    main.kind = ButtonKind::Primary;
    main.focus = spec.main_focus;
    main.text_size = 16;
    button(ui, inside.inset(6, 0).moved({0, 10}).cut_top(look.row), std::move(main));
}

void draw_stamp(Ui& ui, Rect cell, const Attendance& days, Date day, const std::string& word,
                const Tween& stamping) {
    const Stamp stamp = days.on(day);
    if (stamp == Stamp::Played) return draw_seal(ui, cell, word, stamping);
    const auto unspoken = ui.canvas.read_as({}, {});
    const float radius = std::min(cell.w, cell.h) * 0.47F;
    if (stamp == Stamp::Rest) {
        ui.canvas.circle(cell.center(), radius, ui.theme.wash(ui.theme.accent));
        return icon(ui, cell, "moon", ui.theme.accent, radius);
    }
    const bool is_today = day == days.today;
    ui.canvas.ring(cell.center(), radius, is_today ? ui.theme.danger : ui.theme.line,
                   is_today ? 2 : 1);
    ui.canvas.text(cell, word,
                   {.size = 13,
                    .weight = Weight::Semibold,
                    .color = is_today ? ui.theme.danger : ui.theme.soft_ink,
                    .align = Align::Center});
}

std::string spoken_stamp(const Attendance& days, Date day, Language language) {
    if (days.on(day) == Stamp::None) return {};
    return tr(language,
              days.on(day) == Stamp::Played ? Phrase{"{}: played", "{}: 도장"}
                                            : Phrase{"{}: rest day", "{}: 쉬는 날"},
              long_date(language, day));
}

}  // namespace madang::launcher
