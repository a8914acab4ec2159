#include "games/wordle/scene/result.hpp"

#include "engine/ui/dialog.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/record_views.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/text/messages.hpp"

namespace madang::wordle {
namespace {

constexpr std::array<Phrase, kMaxTries> kPraise{{
    {"First try!", "한 번에 맞혔습니다!"},
    {"Brilliant! Solved in 2", "놀랍습니다! 두 번 만에 성공"},
    {"Sharp! Solved in 3", "훌륭합니다! 세 번 만에 성공"},
    {"Well played! Solved in 4", "잘했습니다! 네 번 만에 성공"},
    {"Got it! Solved in 5", "좋습니다! 다섯 번 만에 성공"},
    {"Just in time! Solved in 6", "아슬아슬! 여섯 번 만에 성공"},
}};
constexpr Phrase kShare{"Share", "공유"};
constexpr Phrase kReview{"Review", "복기"};

void draw_countdown(Ui& ui, Rect rect) {
    const std::chrono::hh_mm_ss left(ui.context.clock.until_midnight());
    ui.canvas.text(rect.cut_top(16), ui.tr({"Next word in", "다음 단어까지"}),
                   {.size = 13, .color = ui.theme.soft_ink, .align = Align::Right});
    ui.canvas.text(rect,
                   fmt::format("{:02}:{:02}:{:02}", left.hours().count(), left.minutes().count(),
                               left.seconds().count()),
                   {.size = 21, .weight = Weight::Bold, .align = Align::Right, .tabular = true});
    ui.redraw_in(1s);
}

// In minutes, because this one may be on show all day.
std::string slow_countdown(Ui& ui) {
    const std::chrono::seconds exact = ui.context.clock.until_midnight();
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(exact);
    ui.redraw_in(exact - (minutes - 1min));
    if (minutes < 1h) return ui.tr({"Next word in {} min", "다음 단어까지 {}분"}, minutes.count());
    return ui.tr({"Next word in {} h {} min", "다음 단어까지 {}시간 {}분"}, minutes / 1h,
                 (minutes % 1h).count());
}

}  // namespace

Result::Result(const Round& round, bool today_is_waiting, ResultActions actions)
    : game_(round.game()),
      daily_(round.counts_for_streak()),
      has_day_(round.day().has_value()),
      today_is_waiting_(today_is_waiting),
      meaning_(look_up_meaning(game_.answer())),
      actions_(std::move(actions)) {}

void Result::open_dialog(Context& context) const {
    const Record record = read_record(context.store, day_number(context.clock.today()));
    const Button next = next_game_button(context.language());
    show_dialog(
        context,
        {.title = headline(context.language()),
         .width = 460,
         .body = [result = *this, record](
                     Ui& ui, Rect& flow) { result.draw_dialog_body(ui, flow, record); },
         .buttons = {
             {.id = "review", .label = context.tr(kReview), .on_press = actions_.review},
             {.id = "share",
              .label = context.tr(kShare),
              .primary = daily_,
              .closes = false,
              .on_press = actions_.share},
             {.id = next.id, .label = next.label, .primary = !daily_, .on_press = next.on_press}}});
}

void Result::draw_dialog_body(Ui& ui, Rect& flow, const Record& record) const {
    const Rect top = flow.cut_top(44, 10);
    draw_tile_row(ui, top, {game_.answer(), Feedback(game_.won() ? Feedback::kWinCode : 0)});
    if (has_day_ && !today_is_waiting_) draw_countdown(ui, top);
    if (meaning_) paragraph(ui, flow, describe(*meaning_, ui.language()), {.size = 14}, 0);
    divider(ui, flow.cut_top(20));
    if (daily_) {
        draw_daily_figures(ui, flow, record);
    } else {
        draw_other_figures(ui, flow, record.other);
    }
    flow.cut_top(-8);
    draw_distribution(ui, flow, daily_ ? record.daily : record.other,
                      game_.won() ? game_.rows().size() : 0);
}

void Result::draw_summary(Ui& ui, Rect area) const {
    Rect inside = card(ui, area, 0).inset(20, area.h > 160 ? 20 : 10);
    Button next = next_game_button(ui.language());
    next.kind = ButtonKind::Primary;
    next.focus = Focus::Default;
    button_row(ui, inside.cut_bottom(kControlHeight, 4),
               {{.id = "result",
                 .label = ui.tr({"Result", "결과"}),
                 .on_press = [this, &context = ui.context] { open_dialog(context); }},
                {.id = "review", .label = ui.tr(kReview), .on_press = actions_.review},
                {.id = "share", .label = ui.tr(kShare), .on_press = actions_.share},
                std::move(next)});

    const Rect title = inside.cut_top(26, 2);
    ui.canvas.text(title, game_.answer().upper_text(), {.size = 20, .weight = Weight::Bold});
    const TextStyle soft{.size = 14, .color = ui.theme.soft_ink};
    if (!today_is_waiting_) {
        ui.canvas.text(title, slow_countdown(ui),
                       {.size = 14, .color = soft.color, .align = Align::Right});
    }
    ui.canvas.paragraph(
        inside, meaning_ ? describe(*meaning_, ui.language()) : headline(ui.language()), soft);
}

std::string Result::headline(Language language) const {
    return tr(language, game_.won() ? kPraise[game_.rows().size() - 1]
                                    : Phrase{"Not this time", "아쉽게도 놓쳤습니다"});
}

Button Result::next_game_button(Language language) const {
    if (has_day_ && today_is_waiting_) {
        return {.id = "today",
                .label = tr(language, {"Today's word", "오늘의 단어"}),
                .on_press = actions_.play_today};
    }
    return {.id = "practise",
            .label = has_day_ ? tr(language, {"Practise", "연습하기"})
                              : tr(language, {"Next word", "다음 단어"}),
            .on_press = actions_.practise};
}

}  // namespace madang::wordle
