#include "games/chess/scene/analysis/analysis_screen.hpp"
#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/scene/analysis/dialogs.hpp"
#include "games/chess/scene/analysis/label_style.hpp"
#include "games/chess/scene/analysis/lines_card.hpp"
#include "games/chess/scene/analysis/review_card.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {
namespace {

constexpr float kGap = 10;
constexpr float kBarWidth = 16;
constexpr float kPlate = 36;
constexpr float kGraphHeight = 88;
constexpr float kCoachWidth = 228;
constexpr float kLeastMoveList = 110;
constexpr ByLayout<float> kCoachPadding{.wide = 16, .narrow = 12};
// Where the coach's card is: under the board, beside it, or in the docked panel.
enum class CoachAt : std::uint8_t { Below, Beside, Panel };
constexpr ByLayout<CoachAt> kCoachAt{
    .wide = CoachAt::Panel, .narrow = CoachAt::Beside, .phone = CoachAt::Below};
// What the header and the margins take from a wide window.
constexpr Vec2 kFrame{72, 104};

}  // namespace

Header AnalysisScreen::header() {
    return {
        .title = tr({"Chess", "체스"}), .subtitle = subtitle(), .tabs = tab_bar(ChessTab::Review)};
}

std::string AnalysisScreen::subtitle() const {
    if (!setup_.subtitle.empty()) return setup_.subtitle;
    if (setup_.played != 0) return {};
    return pairing(rated_name(study_.game(), Color::White),
                   rated_name(study_.game(), Color::Black));
}

// The panel takes the width that the board leaves.
std::optional<GameScreen::SidePanel> AnalysisScreen::side_panel(const Ui& ui) {
    const float board = ui.bounds().h - kFrame.y - (2 * (kPlate + 4));
    const float spare = ui.bounds().w - kFrame.x - board - kBarWidth - kGap;
    return SidePanel{
        .title = tr({"Moves", "기보"}),
        .width = ui.layout.pick({.wide = std::clamp(spare, 360.F, 520.F), .narrow = 360})};
}

Remark AnalysisScreen::remark() const {
    return guide_.is_open() ? guide_.remark()
                            : remark_on_move(study_, {context().language(), setup_.player});
}

void AnalysisScreen::draw_main(Ui& ui, Rect area) {
    if (ui.layout.pick(kCoachAt) == CoachAt::Below) return draw_for_phone(ui, area);
    const bool beside = ui.layout.pick(kCoachAt) == CoachAt::Beside;
    Rect column =
        beside ? area.cut_right(std::max(kCoachWidth, area.w - area.h + 48), kGap) : Rect();
    const float side =
        8 * std::floor(std::min(area.w - kBarWidth - kGap, area.h - (2 * (kPlate + 4))) / 8);
    area = area.centered(side + kBarWidth + kGap, side + (2 * (kPlate + 4)));
    const Rect bar = area.cut_left(kBarWidth, kGap);
    const Rect top = area.cut_top(kPlate, 4);
    const Rect foot = area.cut_bottom(kPlate, 4);
    const Color bottom = board_.grid().bottom;
    draw_board(ui, area);
    eval_bar_.draw(ui, {bar.x, area.y, bar.w, area.h}, current_score(study_, analyst_), bottom);
    draw_plate(ui, top, study_, opposite(bottom), setup_.player == opposite(bottom));
    draw_plate(ui, foot, study_, bottom, setup_.player == bottom);
    if (!beside) return;
    move_box_.draw(ui, column.cut_bottom(kControlHeight, kGap), board_);
    draw_steps(ui, column.cut_bottom(kControlHeight, kGap));
    draw_lines_link(ui, column.cut_bottom(28, 4));
    draw_coach(ui, column);
}

// The cards scroll between the board and one row that stays under the thumb.
void AnalysisScreen::draw_for_phone(Ui& ui, Rect area) {
    const Layout& layout = ui.layout;
    const bool walking = guide_.is_open();
    const float full_board = area.w + 2 * layout.margin + kPhoneBar + layout.gap;
    auto [top, deck] = split(
        ui, area, std::max(walking || is_exploring() ? area.h * 0.48F : 164, area.h - full_board));
    const Rect thumb_row = Rect(deck).cut_bottom(layout.control);
    if (walking && move_box_.empty()) {
        draw_buttons(ui, deck);
    } else {
        draw_steps(ui, deck.cut_bottom(layout.control, layout.gap));
    }
    cards_.draw(ui, "cards", deck, [&](Ui& pass, Rect& flow) {
        if (is_exploring() && !walking) {
            explorer_.draw(pass, flow);
            flow.cut_top(layout.gap);
        }
        const float padding = layout.pick(kCoachPadding);
        const Body words = [this](Ui& inner, Rect& inside) { draw_words(inner, inside); };
        const Rect place = flow.cut_top(
            pass.measure(flow.w - (2 * padding), words) + (2 * padding) - 4, layout.gap);
        pass.flow(card(pass, place, padding).moved({0, -2}), words);
        draw_progress(pass, place);
        if (!walking) button_row(pass, flow.cut_top(layout.control, layout.gap), buttons(pass));
        if (study_.review().positions.size() > 1) {
            draw_graph(pass, flow.cut_top(kGraphHeight, layout.gap), study_, guide_.story());
            for (const Color side : kColors)
                draw_plate(pass, flow.cut_top(kFingertip), study_, side, setup_.player == side);
        }
        draw_lines_link(pass, flow.cut_top(kFingertip));
    });
    move_box_.draw(ui, thumb_row, board_);
    const auto [board, bar] = place_on_phone(layout, top);
    eval_bar_.draw(ui, bar, current_score(study_, analyst_), board_.grid().bottom);
    draw_board(ui, board);
}

void AnalysisScreen::draw_side_panel(Ui& ui, Rect area) {
    const bool docked = ui.layout.pick(kCoachAt) == CoachAt::Panel;
    const bool lines = shows_lines_ && !is_exploring();
    const float extra = lines || is_exploring() ? lines_card_height(ui.layout) + kGap : 0;
    Rect steps = docked ? area.cut_bottom(kControlHeight, kGap) : Rect();
    const Rect link = lines ? Rect() : area.cut_bottom(ui.layout.target(28), 4);
    // The card keeps its size from move to move, so that nothing shifts under the pointer.
    float coach = guided_ && (extra == 0 || guide_.is_open()) ? 316 : 200;
    if (docked && guide_.is_open()) {
        // But a long page of the walk is not cut short.
        const float padding = 2 * ui.layout.pick(kCoachPadding);
        const Body words = [this](Ui& pass, Rect& flow) { draw_words(pass, flow); };
        coach =
            std::max(coach, ui.measure(area.w - padding, words) + padding + ui.layout.control + 8);
    }
    if (docked)
        draw_coach(ui, area.cut_top(std::min(coach, area.h - extra - kLeastMoveList), kGap));
    const float graph = extra > 0 ? 56 : kGraphHeight - kGap;
    if (ui.layout.pick(kCoachAt) != CoachAt::Below && study_.review().positions.size() > 1 &&
        area.h >= graph + kGap + extra + kLeastMoveList)
        draw_graph(ui, area.cut_top(graph, kGap), study_, guide_.story());
    if (is_exploring() && ui.layout.pick(kCoachAt) != CoachAt::Below) {
        const Body card = [this](Ui& pass, Rect& flow) { explorer_.draw(pass, flow); };
        const float height = std::min(ui.measure(area.w, card), area.h * 0.6F);
        explorer_scroll_.draw(ui, "explorer", area.cut_top(height, kGap), card);
    } else if (lines) {
        draw_lines_card(ui, area.cut_top(lines_card_height(ui.layout), kGap), study_, analyst_,
                        [this](Move move) { play(move); });
    }
    tree_.draw(ui, area);
    if (!lines) draw_lines_link(ui, link);
    if (!docked) return;
    const Rect arrows = steps.cut_right(216, 8);
    move_box_.draw(ui, steps, board_);
    draw_steps(ui, arrows);
}

void AnalysisScreen::draw_help(Ui& ui, Rect& flow) {
    draw_analysis_help(ui, flow);
}

void AnalysisScreen::draw_lines_link(Ui& ui, Rect row) {
    Button link{.id = "lines",
                .label = tr({"Engine lines ›", "엔진 수순 ›"}),
                .kind = ButtonKind::Quiet,
                .ink = ui.theme.accent,
                .on_press = [this] { show_lines(); }};
    const Rect place = row.cut_left(button_width(ui, link));
    button(ui, place, std::move(link));
}

void AnalysisScreen::draw_coach(Ui& ui, Rect rect) {
    Rect inside = card(ui, rect, ui.layout.pick(kCoachPadding));
    draw_progress(ui, rect);
    const Body words = [this](Ui& pass, Rect& flow) { draw_words(pass, flow); };
    draw_buttons(ui, inside);
    cards_.draw(ui, "cards", inside, words);
}

void AnalysisScreen::draw_words(Ui& ui, Rect& flow) {
    const Remark said = remark();
    draw_remark(
        ui, flow, study_, said,
        [this, from = said.line_from, line = said.line] { study_.play(from, line); },
        guide_.is_open() ? Action([this] { guide_.leave(); }) : Action());
    if (guide_.page() != Guide::Page::Summary) return;
    for (const Moment& moment : guide_.story().moments) {
        Rect row = flow.cut_top(ui.layout.target(26));
        const ControlState state = ui.control({.id = fmt::format("moment.{}", moment.place),
                                               .rect = row,
                                               .radius = 6,
                                               .on_press = [this, moment] { guide_.show(moment); },
                                               .spoken = {.name = moment.title}});
        if (state.hovered) ui.canvas.fill(row, touched(ui, ui.theme.card, state), 6);
        draw_badge(ui, row.cut_left(26, 4).center(), 9,
                   is_fault(moment.label) ? moment.label : Label::Best);
        ui.canvas.text(row, moment.title,
                       {.size = 14, .weight = Weight::Semibold, .fit = Fit::Elide});
    }
}

// Along the top edge of the coach's card.
void AnalysisScreen::draw_progress(Ui& ui, Rect top) const {
    const std::optional<double> done = analyst_.review_progress();
    if (!done) return;
    top = top.cut_top(8).inset(kCardRadius, 0).moved({0, 1});
    const auto spoken =
        ui.canvas.read_as(top, tr({"Reviewing… {:.0f}%", "복기하는 중… {:.0f}%"}, *done * 100));
    meter(ui, top, static_cast<float>(*done), ui.theme.accent);
}

// The main one is last.
std::vector<Button> AnalysisScreen::buttons(const Ui& ui) const {
    const Guide::Page page = guide_.page();
    const Verdict* verdict = study_.verdict_at(study_.current());
    std::vector<Button> row;
    if (page == Guide::Page::Moment ||
        (page == Guide::Page::None && verdict != nullptr && verdict->reason)) {
        if (proof()) row.push_back(ui.button_for("show"));
        row.push_back(ui.button_for("try"));
    } else if (ui.button_for("retry").enabled) {
        row.push_back(ui.button_for("retry"));
    }
    const bool reviewed =
        study_.line().size() > 1 && study_.review().positions.size() == study_.line().size();
    row.push_back(ui.button_for(reviewed ? "onward" : "review"));
    if (page == Guide::Page::Ending) std::ranges::reverse(row);
    row.back().kind = ButtonKind::Primary;
    return row;
}

// Cuts them off the bottom of `area`. Where that is narrow, the main one has a row to itself.
void AnalysisScreen::draw_buttons(Ui& ui, Rect& area) {
    std::vector<Button> row = buttons(ui);
    Rect place = area.cut_bottom(ui.layout.control, 8);
    const Rect upper =
        place.w < 280 && row.size() > 1 ? area.cut_bottom(ui.layout.control, 8) : Rect();
    if (guide_.moment() != nullptr) {
        Button back = ui.button_for("moment-back");
        back.icon = "left";
        button(ui, place.cut_left(ui.layout.control, 8), std::move(back));
    }
    if (upper.empty()) return button_row(ui, place, std::move(row));
    button_row(ui, upper, {row.begin(), row.end() - 1});
    button(ui, place, row.back());
}

void AnalysisScreen::draw_board(Ui& ui, Rect area) {
    analyst_.watch(ui);
    if (const Shot* shot =
            proof_ && proof_->node == study_.current() ? film_.running(ui) : nullptr) {
        std::vector<Shape> shapes = point_marks(proof_->point, shot->board());
        add_arrow(shapes, shot->next, kYellowMark);
        shot->show_on(board_, Movable::Nobody);
        board_.set_shapes(std::move(shapes));
        return board_.draw(ui, area);
    }
    proof_.reset();
    const Node& node = study_.node();
    board_.show(node.position, node.move, Movable::SideToMove);
    const Moment* moment = guide_.moment();
    const bool before_it = spoken_of() != study_.current();
    board_.set_shapes(
        moment != nullptr
            ? moment_marks(*moment, before_it ? study_.game().node(spoken_of()).move : Move{})
        : guide_.is_open() ? std::vector<Shape>()
                           : study_arrows(study_, analyst_));
    board_.draw(ui, area);
    if (before_it) return;

    const Verdict* verdict = study_.verdict_at(study_.current());
    if (verdict != nullptr && verdict->label != Label::Good && !node.move.is_null()) {
        const Rect square = board_.grid().rect(node.move.destination());
        const float radius = std::max(9.F, std::round(square.w * 0.18F));
        const auto remark_says_it = ui.canvas.read_as({}, {});
        draw_badge(ui, {square.right() - radius, square.y + radius}, radius, verdict->label);
    }
}

void AnalysisScreen::draw_steps(Ui& ui, Rect row) {
    constexpr std::array<std::pair<const char*, const char*>, 4> kSteppers{
        {{"first", "first"}, {"previous", "left"}, {"next", "right"}, {"last", "last"}}};
    int column = 0;
    for (const auto& [command, icon] : kSteppers) {
        Button stepper = ui.button_for(command);
        stepper.icon = icon;
        button(ui, row.column(column++, 5, 4), std::move(stepper));
    }
    const Rect more = row.column(column, 5, 4);
    button(ui, more,
           {.id = "more",
            .label = tr({"More", "더 보기"}),
            .icon = "more",
            .on_press = menu_opener(ui, more, Listed::InMore)});
}

}  // namespace madang::chess
