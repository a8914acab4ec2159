#include "engine/ui/popup_menu.hpp"
#include "games/chess/openings/names.hpp"
#include "games/chess/scene/play/help.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/play_screen.hpp"
#include "games/chess/scene/play/player_card.hpp"
#include "games/chess/scene/play/result_card.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/confetti.hpp"

namespace madang::chess {
namespace {

constexpr Phrase kMoves{"Moves", "기보"};
constexpr float kLeastForScore = 100;
constexpr float kLeastForOpening = 70;
constexpr float kLeastForTable = 104;
constexpr float kLeastForDrawer = 230;
constexpr float kLeastForExplorer = 150;
// In a lower window the moves may have no room, so the drawer offers them too.
constexpr float kHeightForMoves = 720;

// It leaves the focus, and so Enter, with the move box.
Button stressed(const Ui& ui, std::string_view command) {
    Button made = ui.button_for(command, ButtonKind::Primary);
    made.focus = Focus::ByKeys;
    return made;
}

// Its icon stands over its label.
Button tool(const Ui& ui, std::string_view command, const char* icon) {
    Button made = ui.button_for(command);
    made.icon = icon;
    return made;
}

void draw_tool(Ui& ui, Rect rect, Button spec) {
    if (spec.spoken.name.empty()) spec.spoken.name = spec.label;
    const std::string picture = std::exchange(spec.icon, {});
    if (picture.empty()) return void(button(ui, rect, std::move(spec)));
    const std::string label = std::exchange(spec.label, {});
    const float opacity = spec.enabled ? 1 : 0.4F;
    button(ui, rect, std::move(spec));
    const auto fade = ui.canvas.faded(opacity);
    const auto named_already = ui.canvas.read_as({}, {});
    Rect face = rect.centered(rect.w - 4, 36);
    icon(ui, face.cut_top(20, 1), picture, ui.theme.ink);
    ui.canvas.text(
        face, label,
        {.size = 12, .weight = Weight::Semibold, .align = Align::Center, .fit = Fit::Shrink});
}

// With More as the last. In one row, a button without an icon is as wide as two.
void draw_tools(Ui& ui, const PlayLayout& places, std::vector<Button> tools) {
    tools.push_back({.id = "more", .label = ui.tr({"More", "더 보기"}), .icon = "more"});
    const int rows = places.button_rows;
    const auto span = [rows](const Button& each) { return rows == 1 && each.icon.empty() ? 2 : 1; };
    int cells = 0;
    for (const Button& each : tools) cells += span(each);
    const Grid grid{places.buttons, (cells + rows - 1) / rows, rows, 6};
    tools.back().on_press = menu_opener(ui, grid.cell(cells - 1), Listed::InMore);
    int cell = 0;
    for (const Button& each : tools) {
        const int width = &each == &tools.back() ? grid.columns * rows - cell : span(each);
        draw_tool(ui, grid.cell(cell, width), each);
        cell += width;
    }
}

Movable movable_in(const Match& match) {
    if (!match.humans_turn() && !match.awaits_reply()) return Movable::Nobody;
    if (match.setup().two_players()) return Movable::SideToMove;
    return match.setup().player == Color::White ? Movable::White : Movable::Black;
}

}  // namespace

Header PlayScreen::header() {
    const std::optional<Challenge> rival = session().rival();
    return {.title = tr(kChessTitle),
            .subtitle = rival ? rival_line(*rival, kVersusChallenge, context().language())
                              : setup_line(match().setup(), context().language()),
            .tabs = tab_bar(ChessTab::Play)};
}

void PlayScreen::draw_main(Ui& ui, Rect area) {
    const std::optional<Color> talker = match().setup().opponent == Opponent::HumanLike
                                            ? std::optional(opposite(match().setup().player))
                                            : std::nullopt;
    const Talker talks = !talker                          ? Talker::Nobody
                         : talker == board_.grid().bottom ? Talker::Bottom
                                                          : Talker::Top;
    PlayLayout places = ui.layout.phone() ? lay_out_for_phone(ui.layout, split(ui, area, 0), talks,
                                                              explorer_ ? kLeastForExplorer + 8 : 0)
                                          : lay_out_play(area, !ui.layout.wide(), talks);
    const Color bottom = board_.grid().bottom;
    draw_player_card(ui, places.top_player, live_, opposite(bottom), shown_ply());
    draw_player_card(ui, places.bottom_player, live_, bottom, shown_ply());
    if (!places.panel.empty()) card(ui, places.panel);
    has_room_for_result_ = places.moves.h >= kLeastForResult;
    if (game().is_over() && !places.moves.empty()) draw_result(ui, places.moves, live_, ending_);
    has_room_for_explorer_ = places.moves.w >= kWideCard && places.moves.h >= kLeastForExplorer;
    if (has_room_for_explorer_) draw_explorer(ui, places.moves, places.panel.empty());
    if (places.moves.h >= ui.layout.control - 4) draw_moves(ui, places.moves);
    draw_tools(ui, places, buttons(ui));
    if (!game().is_over()) {
        box_.draw(ui, places.entry, board_);
    } else if (!ui.layout.phone()) {
        button(ui, places.entry, stressed(ui, "review"));
    }
    // Last, so that a carried piece passes over the rest and Tab leads here from the move box.
    draw_board(ui, places);
    // No toast hides a clock.
    Rect watched = places.top_player;
    if (ui.layout.upright()) watched.h = places.bottom_player.bottom() - watched.y;
    if (ui.layout.phone()) ui.keep_clear(watched);
    if (is_won(match())) draw_confetti(ui, ui.bounds(), ending_);
    live_.seat().watch(ui);
}

void PlayScreen::draw_board(Ui& ui, const PlayLayout& places) {
    const int ply = shown_ply();
    board_.show(shown_position(), ply > 0 ? game().moves()[ply - 1] : Move{},
                ply == last_ply() ? movable_in(match()) : Movable::Nobody);
    board_.set_shapes(coach_.hint_shapes(shown_position()));
    // The result says it better.
    if (shows_bar() && !(game().is_over() && ply == last_ply()))
        bar_.draw(ui, places.bar, coach_.score(), board_.grid().bottom);
    board_.draw(ui, places.board);
}

std::optional<GameScreen::SidePanel> PlayScreen::side_panel(const Ui& ui) {
    const bool is_roomy = ui.layout.wide() && ui.bounds().h >= kHeightForMoves;
    if (is_roomy && has_room_for_explorer_) return std::nullopt;
    return SidePanel{.title = tr(kMoves), .docked = false};
}

void PlayScreen::draw_side_panel(Ui& ui, Rect area) {
    if (!has_room_for_explorer_) draw_explorer(ui, area, true);
    if (area.h >= kLeastForTable) draw_moves(ui, card(ui, area, std::min(20.F, ui.layout.padding)));
}

void PlayScreen::draw_explorer(Ui& ui, Rect& area, bool framed) {
    if (!explorer_) return;
    const Body moves = [this, framed](Ui& pass, Rect& flow) {
        explorer_->draw(pass, flow, framed);
    };
    const float height = std::min(ui.measure(area.w, moves), area.h);
    explorer_scroll_.draw(ui, "explorer", area.cut_top(height, 8), moves);
}

// As much as fits: one move, then the score, the opening's name and the whole table.
void PlayScreen::draw_moves(Ui& ui, Rect area) {
    const MoveTable::GoTo step = [this](int ply) { go_to(ply); };
    const Opening* opening = opening_of(std::span(game().positions()).first(shown_ply() + 1));
    // A phone has the table and the score in its drawer.
    if (ui.layout.phone() && area.h < kLeastForDrawer) {
        return draw_move_strip(ui, area, game(), shown_ply(), step,
                               opening != nullptr ? tr(opening->name) : "",
                               [this] { reveal_side_panel(); });
    }
    if (area.w < kWideCard) return draw_one_move(ui, area, game(), shown_ply(), step);
    if (area.h >= kLeastForScore) draw_score(ui, area, shown_position().board());
    if (area.h >= kLeastForOpening) {
        ui.canvas.text(area.cut_top(16, 10), tr(opening != nullptr ? opening->name : kMoves),
                       {.size = 14,
                        .weight = Weight::Semibold,
                        .color = ui.theme.soft_ink,
                        .fit = Fit::Elide});
    }
    area.h >= kLeastForTable ? table_.draw(ui, area, game(), shown_ply(), step)
                             : draw_one_move(ui, area, game(), shown_ply(), step);
}

std::vector<Button> PlayScreen::buttons(const Ui& ui) const {
    std::vector<Button> row;
    if (live_.seat().company() != nullptr) row.push_back(tool(ui, "react", "say"));
    if (session().customs().take_backs) row.push_back(tool(ui, "undo", "undo"));
    if (live_.seat().needs_sending()) {
        const bool due = !match().humans_turn() && !game().is_over();
        row.push_back(due ? stressed(ui, "letter") : ui.button_for("letter"));
    } else if (game().is_over()) {
        row.push_back(ui.button_for(session().rival() ? "challenge" : "rematch"));
    }
    if (game().is_over()) {
        if (ui.layout.phone()) row.push_back(stressed(ui, "review"));
        return row;
    }
    if (session().customs().coach) {
        Button& hint = row.emplace_back(tool(ui, "hint", "bulb"));
        if (coach_.thinking()) hint.spoken.name = std::exchange(hint.label, "…");
    }
    Button& draw = row.emplace_back(tool(ui, "draw", "handshake"));
    const Session::DrawStep step = session().draw_step();
    draw.spoken.name = std::exchange(
        draw.label, tr(step == Session::DrawStep::Accept     ? kAccept
                       : step == Session::DrawStep::Withdraw ? Phrase{"Cancel", "제안 취소"}
                                                             : Phrase{"Draw", "무승부"}));
    row.push_back(tool(ui, "resign", "flag"));
    return row;
}

void PlayScreen::draw_help(Ui& ui, Rect& flow) {
    draw_rules(ui, flow);
}

}  // namespace madang::chess
