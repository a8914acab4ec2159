#include "games/chess/scene/insights/cards.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/coach/insights/wording.hpp"
#include "games/chess/coach/review/advice.hpp"
#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/scene/analysis/coach_card.hpp"
#include "games/common/scene/charts.hpp"

namespace madang::chess {
namespace {

constexpr float kCardPadding = 16;
constexpr float kTitleHeight = 32;
constexpr float kFigureRow = 48;
constexpr std::size_t kOpeningsOfASide = 3;
constexpr std::size_t kFewestForAFigure = 3;
// So many times the blunders are worth telling of.
constexpr double kTellingHaste = 1.3;
constexpr TextStyle kCardTitle{.size = 17, .weight = Weight::Bold, .fit = Fit::Shrink};

Action opener(const InsightsPage& page, std::string title, const Examples& examples) {
    return
        [open = page.on_examples, title = std::move(title), &examples] { open(title, examples); };
}

// A figure that opens its games. Returns the room for it.
Rect figure_link(Ui& ui, std::string id, Rect rect, Action on_press, std::string name = {}) {
    const Rect face = rect.inset(-8, 0);
    const ControlState state = ui.control({.id = std::move(id),
                                           .rect = face,
                                           .on_press = std::move(on_press),
                                           .spoken = {.name = std::move(name)}});
    if (state.hovered) ui.canvas.fill(face, touched(ui, ui.theme.card, state), kControlRadius);
    return rect;
}

// Returns the strip under them, for a bar.
Rect draw_labels(Ui& ui, Rect row, const std::string& label, const std::string& value) {
    row = row.inset(0, 5);
    Rect upper = row.cut_top(22);
    const TextStyle figure{.size = 14, .color = ui.theme.soft_ink, .align = Align::Right};
    const Rect right = upper.cut_right(ui.canvas.text_width(value, figure), 8);
    ui.canvas.text(upper, label, {.size = 14, .fit = Fit::Elide});
    ui.canvas.text(right, value, figure);
    return row;
}

void draw_illustration(Ui& ui, Rect area, const Illustration& shown) {
    const auto no_words = ui.canvas.read_as({}, {});
    const BoardGrid grid{area, shown.bottom};
    const Sequence line = Sequence(shown.point.from, shown.point.proof);
    const std::size_t key = std::min(shown.point.idea.ply, line.size() - 1);
    // A capture is shown about to happen, and anything else once it has.
    const Board& board = shown.point.idea.target == line.taken(key) && line.captures(key)
                             ? line.before(key)
                             : line.after(key);
    draw_squares(ui, grid);
    for (const Square square : {line.move(key).from(), line.move(key).destination()})
        ui.canvas.fill(grid.rect(square), kLastMovePaint);
    for (const Shape& mark : point_marks(shown.point, board))
        ui.canvas.fill(grid.rect(mark.from), kRedMark.faded(0.6F));
    draw_pieces(ui, grid, board);
}

// Under a chart, which has its scale on the left.
void draw_dates(Ui& ui, Rect row, const ChartDates& dates) {
    row.cut_left(36);
    for (const Align align : {Align::Left, Align::Center, Align::Right}) {
        const std::optional<Date> date = dates[index_of(align)];
        if (!date ||
            (align == Align::Center && (row.w < 320 || date == dates[0] || date == dates[2])))
            continue;
        ui.canvas.text(row, short_date(ui.language(), *date),
                       {.size = 12, .color = ui.theme.soft_ink, .align = align});
    }
}

void draw_habit(Ui& ui, Rect& flow, const InsightsPage& page, std::size_t index) {
    const HabitCost& cost = page.insights.habits[index];
    const std::string title = habit_title(cost.habit, ui.language());
    Rect inside = flow.cut_top(flow.w >= 308 ? 136 : 120, 12);
    const Rect picture = inside.cut_left(inside.h, 14);
    if (const auto& shown = page.illustrations[index]) draw_illustration(ui, picture, *shown);
    const Rect foot = inside.cut_bottom(ui.layout.control);
    const TextStyle heading{.size = 16, .weight = Weight::Bold};
    inside.cut_top(ui.canvas.paragraph(inside, title, heading), 2);
    ui.canvas.paragraph(inside, habit_detail(cost, ui.language()),
                        {.size = 13, .color = ui.theme.soft_ink});
    button_row(ui, foot,
               {{.id = fmt::format("practise.{}", index),
                 .label = ui.tr({"Practise", "연습"}),
                 .kind = index == 0 ? ButtonKind::Primary : ButtonKind::Plain,
                 .on_press = [practise = page.on_practise, index] { practise(index); },
                 .spoken = {.value = title}},
                {.id = fmt::format("habit.{}", index),
                 .label = ui.tr({"Games", "대국"}),
                 .on_press = opener(page, title, cost.examples),
                 .spoken = {.value = title}}});
    draw_advice(ui, flow, advice_for(cost.habit.motif, cost.habit.missed, ui.language()));
}

void draw_trend(Ui& ui, Rect& flow, const InsightsPage& page) {
    const Insights& insights = page.insights;
    const std::string title = ui.tr({"Accuracy over time", "정확도 변화"});
    Rect top = flow.cut_top(kTitleHeight);
    const Rect figure = top.cut_right(64, 8);
    heading_text(ui, top, title, kCardTitle);
    ui.canvas.text(figure, fmt::format("{:.0f}%", insights.accuracy),
                   {.size = 20, .weight = Weight::Bold, .align = Align::Right});
    const auto open_all = [open = page.on_examples, title, count = insights.games.size()] {
        Examples all(count);
        for (std::size_t game = 0; game < count; ++game) all[game].game = game;
        open(title, all);
    };
    Rect plot = figure_link(ui, "trend", flow.cut_top(3 * kFigureRow), open_all,
                            ui.tr({"All games", "모든 대국"}));
    line_chart(ui, plot, insights.trend, ui.theme.accent, plot.h, 100);
    const std::vector<OwnGame>& games = insights.games;
    if (games.front().digest.date)
        draw_dates(ui, flow.cut_top(16),
                   {games.back().digest.date, games[games.size() / 2].digest.date,
                    games.front().digest.date});
}

void draw_phases(Ui& ui, Rect& flow, const InsightsPage& page) {
    heading_text(ui, flow.cut_top(kTitleHeight), ui.tr({"Accuracy by phase", "단계별 정확도"}),
                 kCardTitle);
    for (const Phase phase : kPhases) {
        const auto& [accuracy, games] = page.insights.phases[phase];
        if (games.size() < kFewestForAFigure) continue;
        const std::string name = phase_name(phase, ui.language());
        const Rect row = figure_link(ui, fmt::format("phase.{}", index_of(phase)),
                                     flow.cut_top(kFigureRow), opener(page, name, games));
        const Rect bar = draw_labels(ui, row, name, fmt::format("{:.0f}%", *accuracy));
        meter(ui, bar, static_cast<float>(*accuracy / 100), ui.theme.accent);
    }
    caption(ui, flow,
            ui.tr({"Per move. A whole game's figure weighs its worst moves more.",
                   "한 수씩 낸 평균이에요. 대국 정확도에는 큰 실수가 더 크게 반영돼요."}),
            0);
}

void draw_openings(Ui& ui, Rect& flow, const InsightsPage& page) {
    heading_text(ui, flow.cut_top(kTitleHeight), ui.tr({"Your openings", "내 오프닝"}), kCardTitle);
    const std::vector<OpeningRecord>& records = page.insights.openings;
    const std::array paints = result_colors(ui);
    for (const Color side : kColors) {
        for (std::size_t index = 0, shown = 0; index < records.size() && shown < kOpeningsOfASide;
             ++index) {
            const OpeningRecord& record = records[index];
            if (record.side != side || record.games.size() < kFewestForAFigure) continue;
            ++shown;
            const std::string title = opening_title(record, ui.language());
            const Rect row =
                figure_link(ui, fmt::format("opening.{}", index), flow.cut_top(kFigureRow),
                            opener(page, title, record.games));
            const Rect bar = draw_labels(
                ui, row, title,
                ui.tr({"{}W {}D {}L", "{}승 {}무 {}패"}, record.won, record.drawn, record.lost));
            stacked_bar(ui, bar.centered(bar.w, 8),
                        {{static_cast<float>(record.won), paints[0]},
                         {static_cast<float>(record.drawn), paints[1]},
                         {static_cast<float>(record.lost), paints[2]}});
        }
    }
}

void draw_clock(Ui& ui, Rect& flow, const InsightsPage& page) {
    const std::string title = ui.tr({"The clock", "시간"});
    heading_text(ui, flow.cut_top(kTitleHeight), title, kCardTitle);
    const std::optional<ClockEffect>& clock = page.insights.clock;
    if (clock->calm > 0) {
        Rect row = figure_link(
            ui, "clock", flow.cut_top(56, 4),
            opener(page, ui.tr({"Hurried blunders", "서두르다 둔 블런더"}), clock->blunders));
        row.cut_left(ui.canvas
                         .text(row, fmt::format("{:.1f}×", clock->hurried / clock->calm),
                               {.size = 36, .weight = Weight::Bold})
                         .w,
                     10);
        ui.canvas.text(row, ui.tr({"as many blunders in haste", "서두를 때의 블런더"}),
                       {.size = 14, .fit = Fit::Shrink});
    }
    caption(ui, flow, describe(clock, ui.language()), 0);
}

struct FiguresLook {
    float padding;
    int columns;
};

constexpr ByLayout<FiguresLook> kFiguresLook{.wide = {22, 2}, .narrow = {{kCardPadding, 1}}};

// In rows of equal height. The cards of the last share its whole width if they `stretch`.
void draw_cards(Ui& ui, Rect& flow, std::span<const Body> cards, FiguresLook look, bool stretch) {
    while (!cards.empty()) {
        const int count = std::min(look.columns, static_cast<int>(cards.size()));
        const int columns = stretch ? count : look.columns;
        const float width = flow.column(0, columns, ui.layout.gap).w - (2 * look.padding);
        float height = 0;
        for (const Body& body : cards.first(count))
            height = std::max(height, ui.measure(width, body));
        const Rect row = flow.cut_top(height + (2 * look.padding), ui.layout.gap);
        for (int column = 0; column < count; ++column)
            ui.flow(card(ui, row.column(column, columns, ui.layout.gap), look.padding),
                    cards[column]);
        cards = cards.subspan(count);
    }
}

}  // namespace

void draw_habits(Ui& ui, Rect& flow, const InsightsPage& page) {
    constexpr float kNarrowestHabit = 320;
    heading(ui, flow, ui.tr({"What costs you most", "가장 손해가 큰 습관"}));
    if (const std::size_t games = page.insights.games.size(); games < kFewestGames) {
        return callout(ui, flow,
                       ui.tr({"Habits show once {} games are reviewed: {} more to go.",
                              "{}판을 복기하면 습관이 보여요. {}판 남았어요."},
                             kFewestGames, kFewestGames - games));
    }
    if (page.insights.habits.empty())
        return callout(ui, flow, why_no_habits(page.insights, ui.language()));
    std::vector<Body> cards(page.insights.habits.size());
    for (std::size_t index = 0; index < cards.size(); ++index)
        cards[index] = [&page, index](Ui& pass, Rect& inside) {
            draw_habit(pass, inside, page, index);
        };
    const float gap = ui.layout.gap;
    const int columns =
        std::clamp(static_cast<int>((flow.w + gap) / (kNarrowestHabit + gap)), 1, 3);
    draw_cards(ui, flow, cards, {kCardPadding, columns}, std::ssize(cards) < columns);
}

void draw_rating(Ui& ui, Rect& flow, const RatingHistory& rating, const ChartDates& dates) {
    if (rating.steps.empty()) return;
    const Body body = [&](Ui& pass, Rect& inside) {
        Rect top = inside.cut_top(kTitleHeight);
        const Rect figure = top.cut_right(64, 8);
        heading_text(pass, top,
                     pass.tr({"Your rating, over {} [game|games]", "내 레이팅 ({}판)"},
                             with_commas(std::ssize(rating.steps))),
                     kCardTitle);
        pass.canvas.text(figure, std::to_string(rating.now.rounded()),
                         {.size = 20, .weight = Weight::Bold, .align = Align::Right});
        if (rating.now.is_provisional())
            caption(pass, inside,
                    pass.tr({"Provisional, until you have played more.",
                             "임시 레이팅이에요. 더 두면 정해져요."}),
                    0);
        if (rating.steps.size() < kFewestForAFigure) return;
        Rect plot = inside.cut_top(3 * kFigureRow);
        line_chart(pass, plot, rating.curve(), pass.theme.accent, plot.h);
        draw_dates(pass, inside.cut_top(16), dates);
    };
    draw_cards(ui, flow, {&body, 1}, ui.layout.pick(kFiguresLook), true);
}

void draw_figures(Ui& ui, Rect& flow, const InsightsPage& page) {
    const Insights& insights = page.insights;
    std::vector<Body> cards;
    const auto add_if = [&](bool telling, void (*draw)(Ui&, Rect&, const InsightsPage&)) {
        if (telling)
            cards.emplace_back([&page, draw](Ui& pass, Rect& inside) { draw(pass, inside, page); });
    };
    const auto is_known = [](const auto& figure) {
        return figure.games.size() >= kFewestForAFigure;
    };
    const std::optional<ClockEffect>& clock = insights.clock;
    add_if(is_known(insights), draw_trend);
    add_if(std::ranges::count_if(insights.phases.values, is_known) > 1, draw_phases);
    add_if(std::ranges::any_of(insights.openings, is_known), draw_openings);
    add_if(clock && clock->blunders.size() >= kFewestForAFigure &&
               clock->hurried >= kTellingHaste * clock->calm,
           draw_clock);
    draw_cards(ui, flow, cards, ui.layout.pick(kFiguresLook), true);
}

}  // namespace madang::chess
