// The Train tab: due opening lines, mistakes, puzzles and lessons.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/chess/openings/session/line_drill.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"
#include "games/chess/school/scene/train_cards.hpp"

namespace madang::chess {

class TrainScreen final : public ChessScreen {
public:
    explicit TrainScreen(Shell& shell);

private:
    Header header() override;
    void draw_main(Ui& ui, Rect area) override;
    [[nodiscard]] float board_shape() const override { return 0; }
    void draw_help(Ui& ui, Rect& flow) override;
    [[nodiscard]] Phrase help_title() const override { return {"About training", "연습 안내"}; }

    void on_update() override;
    void survey_lines();
    bool on_key(const KeyPress& press) override { return scroll_.handle(press); }
    void declare_commands(Ui& ui) override;
    void on_drop(const std::string& path) override;

    TrainPage page_;
    ScrollView scroll_;
    FigureWatch watch_;
    OwnOpenings own_{context().store, context().jobs};
    ByColor<LineDrill> drills_;
    std::vector<Color> unsurveyed_;
};

// Over the present screen.
void train_on_file(Shell& shell, const std::string& path);

}  // namespace madang::chess
