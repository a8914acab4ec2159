// The Insights tab: what the player's reviewed games add up to.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/chess/scene/insights/cards.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"
#include "games/chess/session/backlog.hpp"
#include "games/chess/session/rating.hpp"

namespace madang::chess {

class InsightsScreen final : public ChessScreen {
public:
    InsightsScreen(Shell& shell, Backlog& backlog);

private:
    Header header() override;
    void draw_main(Ui& ui, Rect area) override;
    [[nodiscard]] float board_shape() const override { return 0; }
    void draw_help(Ui& ui, Rect& flow) override;
    [[nodiscard]] Phrase help_title() const override {
        return {"About insights", "습관 분석 안내"};
    }
    [[nodiscard]] Button games_button();
    void draw_backlog(Ui& ui, Rect& flow);
    void draw_filters(Ui& ui, Rect& flow);
    void declare_commands(Ui& ui) override;

    void on_show() override { backlog_.set_eager(true); }
    void on_hide() override { backlog_.set_eager(false); }
    void on_update() override;
    bool on_key(const KeyPress& press) override { return scroll_.handle(press); }

    void read();
    [[nodiscard]] std::vector<OwnGame> chosen_games();

    Backlog& backlog_;
    ScrollView scroll_;
    std::shared_ptr<const Insights> insights_;
    std::vector<std::optional<Illustration>> illustrations_;
    RatingHistory rating_;
    ChartDates rating_dates_;
    std::size_t own_games_ = 0;
    std::vector<NameCount> opponents_;
    GameChoice choice_;
    bool opponent_chosen_ = false;
    int period_ = 0;
    std::vector<NameCount> names_;
    std::size_t waiting_ = 0;
    FigureWatch watch_;
    // When the store was last read: whether its games had been added up, and the backlog's count.
    bool is_ready_ = false;
    std::size_t done_read_ = 0;
};

}  // namespace madang::chess
