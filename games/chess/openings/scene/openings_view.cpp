#include "engine/core/unicode.hpp"
#include "games/chess/openings/names.hpp"
#include "games/chess/openings/scene/openings_screen.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/scene/help_page.hpp"

namespace madang::chess {
namespace {

constexpr float kCardPadding = 16;
constexpr float kLeastPhoneDeck = 264;
constexpr std::size_t kLongestComment = 2000;

// As many of its last moves as fit.
std::string line_to_fit(Ui& ui, const Game& game, float width, const TextStyle& style) {
    std::string text;
    for (std::size_t count = 1; count <= game.moves().size(); ++count) {
        const std::string longer =
            (count < game.moves().size() ? "… " : "") + last_moves(game, count);
        if (!text.empty() && ui.canvas.text_width(longer, style) > width) break;
        text = longer;
    }
    return text;
}

void padded_card(Ui& ui, Rect& flow, const Body& body) {
    flow.cut_top(10);
    const float height = ui.measure(flow.w - (2 * kCardPadding), body);
    ui.flow(card(ui, flow.cut_top(height + 24), 12).inset(kCardPadding - 12, 0), body);
}

std::string when_text(const Ui& ui, const CommonDeparture& left) {
    if (left.games > 1) return ui.tr({"{} games", "{}판"}, left.games);
    const int days = ui.context.clock.today() - left.day;
    if (days > 1) return short_date(ui.language(), left.day);
    return days == 1 ? ui.tr({"yesterday", "어제"}) : ui.tr({"today", "오늘"});
}

}  // namespace

Header OpeningsScreen::header() {
    return {.title = tr({"Chess", "체스"}), .tabs = tab_bar(ChessTab::Openings)};
}

void OpeningsScreen::draw_main(Ui& ui, Rect area) {
    const Layout& layout = ui.layout;
    ui.redraw_at_midnight();
    Split parts;
    Rect* controls = &parts.deck;
    if (layout.phone()) {
        parts = split(ui, area, std::max(kLeastPhoneDeck, area.h - area.w - layout.gap));
    } else {
        const float width = layout.wide() ? 400 : 304;
        const float side = 8 * std::floor(std::min(area.h, area.w - width - layout.margin) / 8);
        area = area.centered(side + layout.margin + width, area.h);
        parts.deck = area.cut_right(width, layout.margin);
        parts.board = area.cut_top(side, layout.gap);
        if (area.h >= 2 * (layout.control + 8)) controls = &area;
        area.h = std::min(area.h, (2 * layout.control) + 8);
    }
    const Rect row = controls->cut_bottom(layout.control, 8);
    const Rect entry = layout.phone() ? row : controls->cut_bottom(layout.control, 8);
    cards_.draw(ui, "cards", parts.deck, [this](Ui& pass, Rect& flow) {
        draw_line(pass, flow);
        explorer_.draw(pass, flow);
        padded_card(pass, flow,
                    [this](Ui& inner, Rect& inside) { draw_repertoire(inner, inside); });
        if (lines().empty()) return;
        padded_card(pass, flow,
                    [this](Ui& inner, Rect& inside) { draw_departures(inner, inside); });
    });
    if (!layout.phone() || box_.empty()) draw_thumb_row(ui, row);
    box_.draw(ui, entry, board_);

    const Position& position = line_.position();
    std::vector<Shape> arrows;
    for (const PreparedMove& each : lines().at(position)) {
        const auto own = each.is_warning() ? kRedMark : kGreenMark;
        arrows.push_back({each.move.from(), each.move.destination(),
                          position.turn() == side_ ? own : kBlueMark, 0.7F});
    }
    board_.show(position, line_.moves().empty() ? Move{} : line_.moves().back(),
                Movable::SideToMove);
    board_.set_shapes(std::move(arrows));
    board_.draw(ui, parts.board);
}

void OpeningsScreen::draw_thumb_row(Ui& ui, Rect row) {
    const float side = ui.layout.control;
    for (const auto& [command, picture] :
         {std::pair("first", "first"), std::pair("previous", "left"), std::pair("next", "right")}) {
        Button stepper = ui.button_for(command);
        stepper.icon = picture;
        button(ui, row.cut_left(side, 4), std::move(stepper));
    }
    const Rect more = row.cut_right(side, 4);
    // Enter stays with the move box.
    Button chief =
        ui.button_for(can_add() || drill_.size() == 0 ? "add" : "drill", ButtonKind::Primary);
    chief.focus = Focus::ByKeys;
    button(ui, row, std::move(chief));
    button(ui, more,
           {.id = "more",
            .label = tr({"More", "더 보기"}),
            .icon = "more",
            .on_press = menu_opener(ui, more, Listed::InMore)});
}

void OpeningsScreen::draw_line(Ui& ui, Rect& flow) const {
    // It keeps its row while there is no name, so that nothing shifts under the pointer.
    const Opening* opening = opening_of(line_.positions());
    ui.canvas.text(flow.cut_top(18).inset(4, 0),
                   opening != nullptr               ? tr(opening->name)
                   : line_.position() == Position() ? tr({"Start position", "시작 국면"})
                                                    : "",
                   {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide});
    const Rect row = flow.cut_top(20, 6).inset(4, 0);
    TextStyle style{.size = 14, .weight = Weight::Semibold, .fit = Fit::Elide};
    std::string text = line_to_fit(ui, line_, row.w, style);
    if (text.empty()) {
        text = tr({"Play a move, or pick one below.", "수를 두거나 아래에서 골라 보세요."});
        style = {.size = 14, .color = ui.theme.soft_ink, .fit = Fit::Shrink};
    }
    ui.canvas.text(row, text, style);
    const std::span<const PreparedMove> onward = lines().at(line_.position());
    std::string comment = last_prepared() != nullptr ? last_prepared()->annotation().comment : "";
    if (comment.empty() && !onward.empty()) comment = onward[0].annotation().comment_before;
    if (!comment.empty()) callout(ui, flow, printable(comment, kLongestComment));
}

void OpeningsScreen::draw_repertoire(Ui& ui, Rect& flow) {
    Rect top = flow.cut_top(ui.layout.target(34), 6);
    const Rect sides = top.cut_right(132, 8);
    heading_text(ui, top, tr({"Your repertoire", "내 레퍼토리"}),
                 {.size = 16, .weight = Weight::Bold, .fit = Fit::Shrink});
    tabs(ui, sides,
         {.id = "side",
          .labels = {Phrase{"White", "백"}, Phrase{"Black", "흑"}},
          .selected = static_cast<int>(index_of(side_)),
          .on_select = [this](int index) { take_side(kColors[index]); },
          .name = tr({"Your repertoire", "내 레퍼토리"})});
    if (lines().empty()) {
        paragraph(ui, flow,
                  tr({"Tick the moves that you want to play, and drill them until they stick.",
                      "두고 싶은 수를 담아 두면 익힐 때까지 복습할 수 있어요."}),
                  {.size = 14, .color = ui.theme.soft_ink}, 10);
        return button_row(ui, flow.cut_top(ui.layout.control),
                          {ui.button_for("usual"), ui.button_for("open")});
    }
    draw_coverage(ui, flow);
    button_row(ui, flow.cut_top(ui.layout.control), {ui.button_for("gap"), ui.button_for("spar")});
}

void OpeningsScreen::draw_coverage(Ui& ui, Rect& flow) const {
    const Coverage shown = coverage_.value_or(Coverage());
    ui.canvas.text(flow.cut_top(20),
                   coverage_
                       ? tr({"Ready for {:.0f}% of games to move {}",
                             "대국의 {:.0f}%는 {}수째까지 준비됐어요"},
                            std::floor(100 * shown.ready), shown.moves)
                       : tr({"Working out what it covers…", "얼마나 준비됐는지 살펴보는 중…"}),
                   {.size = 14, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
    meter(ui, flow.cut_top(18), static_cast<float>(shown.ready), ui.theme.good);
    std::string gap = coverage_ ? tr({"No gap worth filling", "채울 빈틈이 없어요"}) : "";
    if (shown.gap && shown.gap->moves().empty()) {
        gap = tr({"Biggest gap: your first move", "가장 큰 빈틈: 첫 수"});
    } else if (shown.gap) {
        const std::string move = last_moves(*shown.gap, 2);
        gap = shown.gap_share > 0.3
                  ? tr({"Biggest gap: {}, in {:.0f}% of games", "가장 큰 빈틈: {}, 대국의 {:.0f}%"},
                       move, 100 * shown.gap_share)
                  : tr({"Biggest gap: {}, once in {:.0f} games",
                        "가장 큰 빈틈: {}, {:.0f}판에 한 번"},
                       move, 1 / shown.gap_share);
    }
    ui.canvas.text(flow.cut_top(22, 8), gap, {.size = 14, .fit = Fit::Shrink});
}

void OpeningsScreen::draw_departures(Ui& ui, Rect& flow) {
    heading_text(ui, flow.cut_top(26, 2), tr({"Where you left it", "레퍼토리를 벗어난 곳"}),
                 {.size = 16, .weight = Weight::Bold, .fit = Fit::Shrink});
    if (departures_.empty()) {
        return caption(ui, flow,
                       tr({"After each game, this shows where it left your lines.",
                           "대국이 끝나면 어디서 벗어났는지 여기에 나와요."}),
                       0);
    }
    for (std::size_t index = 0; index < departures_.size(); ++index) {
        const CommonDeparture& left = departures_[index];
        const bool slipped = left.departure.by == Departure::By::Me;
        // It leads to where the player has a move to make.
        const auto show = [this, left] {
            Game line = left.game;
            if (line.position().turn() != side_) line.play(left.departure.played);
            go_to(line);
        };
        Rect row = flow.cut_top(ui.layout.target(32));
        const Rect face = row.inset(-8, 0);
        const ControlState state =
            ui.control({.id = fmt::format("left.{}", index), .rect = face, .on_press = show});
        if (state.hovered) ui.canvas.fill(face, touched(ui, ui.theme.card, state), kControlRadius);
        const TextStyle soft{.size = 12, .color = ui.theme.soft_ink, .align = Align::Right};
        const std::string when = when_text(ui, left);
        const Rect corner = row.cut_right(ui.canvas.text_width(when, soft) + 2, 6);
        ui.canvas.text(row, describe(left.departure, ui.language()),
                       {.size = 14,
                        .weight = slipped ? Weight::Semibold : Weight::Regular,
                        .fit = Fit::Shrink});
        ui.canvas.text(corner, when, soft);
    }
}

void OpeningsScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              tr({"The explorer shows what people near your rating play here. Each bar is White's "
                  "wins, the draws and Black's wins, in the games whose result is known.",
                  "탐색기는 내 레이팅 근처의 사람들이 이 국면에서 두는 수를 보여 줘요. 막대는 "
                  "결과가 확실한 대국에서 백 승, 무승부, 흑 승의 비율이에요."}));
    paragraph(
        ui, flow,
        tr({"Tick a move to keep it in your repertoire, or paste a PGN or a lichess study's link. "
            "Lines that reach the same position are one.",
            "수 옆의 동그라미를 누르면 레퍼토리에 담겨요. PGN이나 lichess 연구 링크를 붙여 "
            "넣어도 돼요. 같은 국면에 이르는 수순은 하나로 쳐요."}));
    paragraph(ui, flow,
              tr({"The drill brings back each move less often as you learn it, with {} new ones a "
                  "day. A move that you forget in a game is due at once.",
                  "복습은 익힐수록 드물게 나오고, 새 수는 하루 {}개씩 나와요. 대국에서 잊은 수는 "
                  "바로 다시 나와요."},
                 kNewLinesADay));
    keys_section(ui, flow,
                 {{"← →", {"Back and on", "이전 수, 다음 수"}},
                  {"Enter", {"Add this line", "이 수순 담기"}},
                  {"Delete", {"Remove the last move", "마지막 수 빼기"}},
                  {"Ctrl+D", {"Drill", "복습하기"}},
                  {"Ctrl+G", {"Go to the biggest gap", "가장 큰 빈틈으로 가기"}},
                  {"Ctrl+F", {"The other colour", "다른 색으로"}}});
}

}  // namespace madang::chess
