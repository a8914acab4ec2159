#include "engine/core/unicode.hpp"
#include "games/chess/scene/analysis/analysis_screen.hpp"
#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/scene/analysis/dialogs.hpp"
#include "games/chess/scene/analysis/label_style.hpp"
#include "games/chess/scene/analysis/lines_card.hpp"
#include "games/chess/scene/analysis/retry_card.hpp"
#include "games/chess/scene/analysis/review_card.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr float kGap = 10;
constexpr float kBarWidth = 16;
constexpr float kReviewHeight = 88;
constexpr float kCoachWidth = 228;
// What the header and the margins take from a wide window.
constexpr Vec2 kFrame{72, 104};

}  // namespace

Header AnalysisScreen::header() {
    return {.title = tr({"Chess", "체스"}),
            .subtitle = subtitle(),
            .tabs = Tabs{.id = "tab",
                         .labels = {tr({"Play", "대국"}), tr({"Review", "복기"})},
                         .selected = 1,
                         .on_select =
                             [this](int tab) {
                                 if (tab == 0) close();
                             }},
            // As on the Play tab, so that the tabs stay where they are.
            .actions = {{.id = "new",
                         .label = tr({"New game", "새 대국"}),
                         .icon = "plus",
                         .on_press = [this] { on_shortcut(Shortcut::New); }}}};
}

std::string AnalysisScreen::subtitle() const {
    if (retry_) return tr({"Mistake {} of {}", "실수 {} / {}"}, retry_->number(), retry_->count());
    if (!setup_.subtitle.empty()) return setup_.subtitle;
    const std::string_view white = study_.game().tag("White");
    if (setup_.saved != nullptr || white.empty() || white == "?") return {};
    return fmt::format("{} – {}", printable(white), printable(study_.game().tag("Black")));
}

// The panel takes the width that the board leaves.
std::optional<GameScreen::SidePanel> AnalysisScreen::side_panel(const Ui& ui) {
    const float board = ui.bounds().h - kFrame.y - kReviewHeight - kGap;
    const float spare = ui.bounds().w - kFrame.x - board - kBarWidth - kGap;
    return SidePanel{.title = tr({"Moves", "기보"}),
                     .width = ui.compact() ? 360 : std::clamp(spare, 360.F, 520.F)};
}

void AnalysisScreen::draw_main(Ui& ui, Rect area) {
    Rect column;
    const Rect review = area.cut_bottom(kReviewHeight, kGap);
    if (ui.compact()) {
        const float width = std::max(kCoachWidth, area.w - area.h - kBarWidth - (2 * kGap));
        column = area.cut_right(width, kGap);
    }
    draw_board(ui, area);
    if (ui.compact()) {
        draw_controls(ui, column.cut_bottom(kControlHeight, kGap));
        move_box_.draw(ui, column.cut_bottom(kControlHeight, kGap), board_);
        draw_coach(ui, column);
    }
    draw_review_card(ui, review, study_, [this](NodeId id) { go_to(id); });
}

void AnalysisScreen::draw_side_panel(Ui& ui, Rect area) {
    if (!ui.compact()) {
        Rect row = area.cut_bottom(kControlHeight, kGap);
        const Rect buttons = row.cut_right(216, 8);
        move_box_.draw(ui, row, board_);
        draw_controls(ui, buttons);
        draw_coach(ui, area);
    }
    if (retry_) return draw_retry_card(ui, area, study_, *retry_);
    draw_lines_card(ui, area.cut_top(kLinesCardHeight, kGap), study_, analyst_,
                    [this](Move move) { play(move); });
    tree_.draw(ui, area);
}

void AnalysisScreen::draw_help(Ui& ui, Rect& flow) {
    draw_analysis_help(ui, flow);
}

void AnalysisScreen::draw_board(Ui& ui, Rect area) {
    const float side = std::min(area.w - kBarWidth - kGap, area.h);
    area = area.centered(side + kBarWidth + kGap, side);
    const Rect bar = area.cut_left(kBarWidth, kGap);

    const Node& node = study_.node();
    if (retry_ && retry_->step() != Retry::Step::Asking) {
        board_.show(node.position.after(retry_->attempt()), retry_->attempt(), Movable::Nobody);
    } else {
        board_.show(node.position, node.move, Movable::SideToMove);
    }
    board_.set_shapes(retry_ ? retry_arrows(study_, *retry_) : study_arrows(study_, analyst_));
    board_.draw(ui, area);

    const BoardGrid& grid = board_.grid();
    eval_bar_.draw(ui, {bar.x, grid.area.y, bar.w, grid.area.h}, current_score(study_, analyst_),
                   grid.bottom);
    const Verdict* verdict = retry_ ? nullptr : study_.verdict_at(study_.current());
    if (verdict != nullptr && verdict->label != Label::Good && !node.move.is_null()) {
        const Rect square = grid.rect(node.move.destination());
        const float radius = std::max(9.F, std::round(square.w * 0.18F));
        draw_badge(ui, {square.right() - radius, square.y + radius}, radius, verdict->label);
    }
}

// Cuts the coach's card and its buttons off the bottom of `area`; in a compact window, all of it.
void AnalysisScreen::draw_coach(Ui& ui, Rect& area) {
    const Rect buttons = area.cut_bottom(kControlHeight, kGap);
    const Remark remark = retry_ ? remark_on_retry(study_, *retry_, ui.language())
                                 : remark_on_move(study_, ui.language());
    const Action add_line = [this, from = remark.line_from, line = remark.line] {
        study_.play(from, line);
    };
    const float height = ui.compact() ? area.h : coach_card_height(ui, area.w, remark);
    draw_coach_card(ui, area.cut_bottom(height, kGap), study_, remark,
                    retry_ ? Action{} : add_line);
    retry_ ? draw_retry_buttons(ui, buttons) : draw_review_button(ui, buttons);
}

void AnalysisScreen::draw_controls(Ui& ui, Rect row) {
    const auto stepper = [this](const char* id, const char* icon, int moves) {
        const bool can =
            moves < 0 ? study_.current() != kRootNode : !study_.node().children.empty();
        return Button{.id = id, .icon = icon, .enabled = can && !retry_, .on_press = [this, moves] {
                          step(moves);
                      }};
    };
    const std::array buttons{
        stepper("first", "first", -kWholeGame), stepper("previous", "left", -1),
        stepper("next", "right", 1), stepper("last", "last", kWholeGame),
        Button{.id = "more", .icon = "more", .enabled = !retry_, .on_press = [this, row] {
                   show_more(row.column(4, 5, 4));
               }}};
    int column = 0;
    for (const Button& each : buttons) button(ui, row.column(column++, 5, 4), each);
}

void AnalysisScreen::draw_review_button(Ui& ui, Rect rect) {
    if (const std::optional<double> done = analyst_.review_progress()) {
        ui.canvas.text(rect.cut_top(26),
                       tr({"Reviewing… {:.0f}%", "복기하는 중… {:.0f}%"}, *done * 100),
                       {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center});
        return meter(ui, rect.inset(8, 0), static_cast<float>(*done), ui.theme.accent);
    }
    const std::size_t mistakes = study_.mistakes(my_side()).size();
    const std::string side = color_name(my_side(), ui.language());
    Button spec{.id = "retry", .kind = ButtonKind::Primary, .on_press = [this] { start_retry(); }};
    if (mistakes > 0) {
        spec.label =
            setup_.player
                ? tr({"Retry my mistakes ({})", "내 실수 다시 풀기 ({})"}, mistakes)
                : tr({"Retry {}'s mistakes ({})", "{}의 실수 다시 풀기 ({})"}, side, mistakes);
    } else if (study_.line().size() > 1 &&
               study_.review().positions.size() == study_.line().size()) {
        spec = {.id = "retry",
                .label = tr({"{} made no mistakes", "{}[은|는] 실수가 없었습니다"}, side),
                .enabled = false};
    } else {
        spec.id = "review";
        spec.label = tr({"Review this game", "이 대국 복기하기"});
        spec.enabled = study_.line().size() > 1;
        spec.on_press = [this] { analyst_.review(); };
    }
    button(ui, rect, std::move(spec));
}

void AnalysisScreen::draw_retry_buttons(Ui& ui, Rect rect) {
    const Button next{.id = "retry.next",
                      .label = tr({"Next", "다음"}),
                      .kind = ButtonKind::Primary,
                      .on_press = [this] { next_puzzle(); }};
    const Button answer{.id = "retry.answer",
                        .label = tr({"Show answer", "정답 보기"}),
                        .on_press = [this] { reveal_answer(); }};
    const Button stop{.id = "retry.stop", .label = tr({"Stop", "그만하기"}), .on_press = [this] {
                          retry_.reset();
                      }};
    button_row(ui, rect, {stop, retry_->answered() ? next : answer});
}

}  // namespace madang::chess
