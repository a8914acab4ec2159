#include "games/wordle/scene/overview.hpp"

#include <memory>

#include "engine/ui/widgets.hpp"
#include "games/common/scene/charts.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/calendar.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/scene/trend_view.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

std::vector<Figure> common_figures(const Ui& ui, const Totals& totals) {
    return {{with_commas(totals.played), ui.tr({"Played", "게임 수"})},
            {fmt::format("{}%", totals.win_percent()), ui.tr({"Win rate", "승률"})}};
}

void draw_daily_figures(Ui& ui, Rect& flow, const Statistics& stats) {
    std::vector<Figure> figures = common_figures(ui, stats.daily);
    figures.push_back({with_commas(stats.streak), ui.tr({"Streak", "연속"})});
    figures.push_back({with_commas(stats.best_streak), ui.tr({"Best streak", "최다 연속"})});
    figure_row(ui, flow, figures);
}

void draw_other_figures(Ui& ui, Rect& flow, const Totals& totals) {
    std::vector<Figure> figures = common_figures(ui, totals);
    figures.push_back({with_commas(totals.hinted), ui.tr({"With hints", "힌트 사용"})});
    figure_row(ui, flow, figures);
}

void draw_distribution(Ui& ui, Rect& flow, const Totals& totals) {
    std::vector<Bar> bars;
    for (std::size_t guesses = 1; guesses <= kMaxTries; ++guesses) {
        const int wins = totals.wins_in[guesses - 1];
        bars.push_back({.label = std::to_string(guesses),
                        .parts = {{static_cast<float>(wins), colors_of(ui, Mark::Green).face}},
                        .value = with_commas(wins)});
    }
    bar_chart(ui, flow, bars);
}

struct Page {
    Date month;
    bool daily = true;
    BookId book{};
    Statistics stats;
    DayOutcomes outcomes;
    TrendView trend;

    void turn_to(Context& context, BookId chosen) {
        book = chosen;
        stats = read_statistics(context.store, day_number(context.clock.today()), book);
        outcomes = day_outcomes(context.store, book);
    }
};

void draw_choices(Ui& ui, Rect row, const std::shared_ptr<Page>& page) {
    Tabs spec{.id = "wordle.book",
              .selected = static_cast<int>(page->book),
              .on_select = [page, &context = ui.context](
                               int index) { page->turn_to(context, kBooks[index]); },
              .name = ui.tr(kWordBook)};
    for (const BookId book : kBooks) spec.labels.emplace_back(book_title(book));
    tabs(ui, row.column(0, 2, 8), spec);
    tabs(ui, row.column(1, 2, 8),
         {.id = "wordle.games",
          .labels = {Phrase{"Daily", "오늘의 문제"},
                     Phrase{"Practice and archive", "연습과 지난 문제"}},
          .selected = page->daily ? 0 : 1,
          .on_select = [page](int index) { page->daily = index == 0; }});
}

void draw_totals(Ui& ui, Rect& flow, const Page& page) {
    const Totals& totals = page.daily ? page.stats.daily : page.stats.other;
    if (page.daily) {
        draw_daily_figures(ui, flow, page.stats);
    } else {
        draw_other_figures(ui, flow, totals);
    }
    heading(ui, flow, ui.tr({"Guess distribution", "시도 횟수 분포"}));
    draw_distribution(ui, flow, totals);
    if (totals.played == 0) {
        caption(ui, flow,
                ui.tr({"Finished games will be counted here.", "게임을 끝내면 여기에 기록돼요."}));
    } else if (page.daily && totals.hinted > 0) {
        caption(ui, flow,
                ui.tr({"Hints were used in {} [game|games].", "{}판에서 힌트를 썼어요."},
                      with_commas(totals.hinted)));
    }
}

void draw_page(Ui& ui, Rect& flow, const std::shared_ptr<Page>& page) {
    constexpr float kTwoColumns = 720;
    draw_choices(ui, flow.cut_top(ui.layout.target(36), 12), page);
    const bool side_by_side = flow.w >= kTwoColumns;
    Rect left = side_by_side ? flow.column(0, 2, 48) : flow;
    draw_totals(ui, left, *page);
    page->trend.draw(ui, left);

    Rect right = side_by_side ? flow.column(1, 2, 48) : left;
    draw_calendar(ui, right,
                  {.id = "wordle.calendar",
                   .month = page->month,
                   .outcomes = page->outcomes,
                   .on_turn = [page](Date month) { page->month = month; }});
    flow.cut_top(std::max(left.y, right.y) - flow.y);
}

}  // namespace

Body statistics_page(Context& context, BookId book) {
    auto page = std::make_shared<Page>(Page{.month = context.clock.today()});
    page->turn_to(context, book);
    return [page = std::move(page)](Ui& ui, Rect& flow) { draw_page(ui, flow, page); };
}

}  // namespace madang::wordle
