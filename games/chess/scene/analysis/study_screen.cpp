#include "games/chess/scene/analysis/study_screen.hpp"

#include "games/chess/scene/analysis/dialogs.hpp"
#include "games/chess/scene/analysis/review_card.hpp"

namespace madang::chess {
namespace {

constexpr float kBarWidth = 16;
constexpr float kReviewHeight = 88;
constexpr float kCoachWidth = 228;
// What the header and the margins take from a wide window.
constexpr Vec2 kFrame{72, 104};

}  // namespace

StudyScreen::StudyScreen(Context& context)
    : GameScreen(context),
      board_(context, {.on_move =
                           [this](Move move) {
                               play_move_sound(this->context(), study().node().position, move);
                               play(move);
                           },
                       .on_step = [this](int moves) { step(moves); }}) {}

// The panel takes the width that the board leaves.
std::optional<GameScreen::SidePanel> StudyScreen::side_panel(const Ui& ui) {
    const float board = ui.bounds().h - kFrame.y - kReviewHeight - kGap;
    const float spare = ui.bounds().w - kFrame.x - board - kBarWidth - kGap;
    return SidePanel{.title = tr({"Moves", "기보"}),
                     .width = ui.compact() ? 360 : std::clamp(spare, 360.F, 520.F)};
}

void StudyScreen::draw_main(Ui& ui, Rect area) {
    Rect column;
    const Rect review = area.cut_bottom(kReviewHeight, kGap);
    if (ui.compact()) {
        const float width = std::max(kCoachWidth, area.w - area.h - kBarWidth - (2 * kGap));
        column = area.cut_right(width, kGap);
    }

    const float side = std::min(area.w - kBarWidth - kGap, area.h);
    area = area.centered(side + kBarWidth + kGap, side);
    const Rect bar = area.cut_left(kBarWidth, kGap);
    draw_board(ui, area);
    const BoardGrid& grid = board_.grid();
    eval_bar_.draw(ui, {bar.x, grid.area.y, bar.w, grid.area.h}, score(), grid.bottom);

    if (ui.compact()) draw_coach(ui, column);
    draw_review_card(ui, review, study(), [this](NodeId id) { go_to(id); });
}

void StudyScreen::draw_side_panel(Ui& ui, Rect area) {
    if (!ui.compact()) draw_coach(ui, area);
    draw_panel(ui, area);
}

void StudyScreen::draw_help(Ui& ui, Rect& flow) {
    draw_analysis_help(ui, flow);
}

// Cuts the coach's card and the rows below it off `area`; in a compact window, all of it.
void StudyScreen::draw_coach(Ui& ui, Rect& area) {
    draw_entry(ui, area);
    const Rect buttons = area.cut_bottom(kControlHeight, kGap);
    const Remark said = remark();
    const float height = ui.compact() ? area.h : coach_card_height(ui, area.w, said);
    draw_coach_card(ui, area.cut_bottom(height, kGap), study(), said, follow(said));
    draw_buttons(ui, buttons);
}

}  // namespace madang::chess
