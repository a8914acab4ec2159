// Two views of the saved games: an overview and each game's own charts, and the history.
#pragma once

#include "engine/ui/screen.hpp"
#include "engine/ui/widgets.hpp"
#include "games/common/figures/upkeep.hpp"
#include "games/launcher/statistics/history_list.hpp"

namespace madang::launcher {

class StatisticsScreen final : public Screen {
public:
    StatisticsScreen(Context& context, Router& router);

    [[nodiscard]] std::string title() const override { return tr({"Statistics", "통계"}); }

private:
    enum class View : std::uint8_t { Charts, History };

    void draw(Ui& ui) override;
    bool on_key(const KeyPress& press) override;
    void on_update() override;

    void draw_games(Ui& ui, Rect row);
    [[nodiscard]] int tab_count() const;
    [[nodiscard]] int& tab() { return view_ == View::Charts ? chart_tab_ : history_tab_; }
    void select_tab(int index);
    void refresh();

    const GameModules& games_;
    View view_ = View::Charts;
    // 0 is every game.
    int chart_tab_ = 0;
    int history_tab_ = 0;
    FigureWatch watch_;
    Body page_;
    ScrollView scroll_;
    HistoryList history_;
};

}  // namespace madang::launcher
