#include "games/launcher/statistics/statistics_screen.hpp"

#include "engine/ui/header.hpp"
#include "games/common/scene/empty_scene.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/statistics/overview_page.hpp"

namespace madang::launcher {
namespace {

constexpr float kColumnWidth = 800;

}  // namespace

StatisticsScreen::StatisticsScreen(Context& context, Router& router)
    : Screen(context), games_(router.games()), history_(context, router) {}

void StatisticsScreen::draw(Ui& ui) {
    const Tabs views{.id = "view",
                     .labels = {Phrase{"Charts", "차트"}, Phrase{"History", "지난 게임"}},
                     .selected = static_cast<int>(view_),
                     .on_select = [this](int index) {
                         view_ = static_cast<View>(index);
                         refresh();
                     }};
    const Rect area = draw_header(ui, {.title = title(), .tabs = views}, [this] { close(); });
    Rect column = area.centered(std::min(area.w, kColumnWidth), area.h);
    draw_games(ui,
               column.cut_top(ui.layout.pick({.wide = 52, .upright = 66, .sideways = kFingertip}),
                              ui.layout.gap));
    if (view_ == View::History) {
        history_.draw(ui, column);
    } else if (!page_) {
        empty_scene(ui, card(ui, column), "rabbit",
                    tr({"Play it once, and your figures and charts appear here.",
                        "한 판 하고 나면 기록과 그래프가 여기에 나와요."}));
    } else {
        const float padding = ui.layout.padding;
        const float height = ui.measure(column.w - 2 * padding, page_);
        column.h = std::min(column.h, height + 2 * padding);
        scroll_.draw(ui, "page", card(ui, column, padding), height,
                     [&](Rect content) { ui.flow(content, page_); });
    }
    ui.redraw_at_midnight();
}

void StatisticsScreen::draw_games(Ui& ui, Rect row) {
    const Phrase all =
        view_ == View::History ? Phrase{"All", "전체"} : Phrase{"Overview", "한눈에"};
    for (int index = 0; index < tab_count(); ++index) {
        const GameInfo game = index > 0 ? games_[index - 1]->info()
                                        : GameInfo{"all", all, rgb(0xD4A017), "icons/calendar"};
        const bool chosen = index == tab();
        const Rect place = row.column(index, tab_count(), 2);
        const ControlState state =
            ui.control({.id = "game." + game.name,
                        .rect = place,
                        .on_press = [this, index] { select_tab(index); },
                        .spoken = {.role = Role::Choice, .name = tr(game.title), .on = chosen}});
        ui.canvas.fill(place, touched(ui, chosen ? ui.theme.card : ui.theme.background, state),
                       kControlRadius);
        if (chosen) ui.canvas.outline(place, ui.theme.accent, kControlRadius, 2);
        const bool upright = ui.layout.upright();
        Rect inside = upright ? place.inset(3, 7) : place.inset(7, 0);
        draw_emblem(ui, upright ? inside.cut_top(32, 3) : inside.cut_left(28, 6),
                    {game.color, game.mark});
        const std::string name = tr(game.short_title);
        ui.canvas.text(inside, name.empty() ? tr(game.title) : name,
                       {.size = upright ? 11.F : 13.F,
                        .weight = Weight::Semibold,
                        .color = chosen ? ui.theme.ink : ui.theme.soft_ink,
                        .align = upright ? Align::Center : Align::Left,
                        .fit = Fit::Shrink});
    }
}

bool StatisticsScreen::on_key(const KeyPress& press) {
    if (press.key != Key::Left && press.key != Key::Right) {
        return view_ == View::Charts && scroll_.handle(press);
    }
    select_tab((tab() + (press.key == Key::Right ? 1 : tab_count() - 1)) % tab_count());
    return true;
}

void StatisticsScreen::on_update() {
    if (watch_.has_news(context().store, context().clock.today())) refresh();
    if (on_top()) report_incident(context());
}

int StatisticsScreen::tab_count() const {
    return static_cast<int>(games_.size()) + 1;
}

void StatisticsScreen::select_tab(int index) {
    tab() = index;
    scroll_.scroll_to(0);
    refresh();
}

void StatisticsScreen::refresh() {
    const std::string kind = tab() == 0 ? "" : games_[tab() - 1]->info().name;
    if (view_ == View::History) return history_.show(kind);
    page_ = kind.empty() ? overview_page(context(), games_)
            : context().store.history({.kind = kind}, 1).empty()
                ? Body()
                : games_[tab() - 1]->statistics_page(context());
}

}  // namespace madang::launcher
