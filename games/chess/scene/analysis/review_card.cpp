#include "games/chess/scene/analysis/review_card.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/widgets.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/opponents/characters.hpp"
#include "games/chess/scene/analysis/label_style.hpp"
#include "games/chess/text/game_facts.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/session/persona.hpp"

namespace madang::chess {
namespace {

constexpr std::array kFaults{Label::Inaccuracy, Label::Mistake, Label::Blunder};

// Where each position of the main line lies in the graph.
struct Plot {
    Rect area;
    std::size_t count;

    [[nodiscard]] float step() const {
        return area.w / static_cast<float>(std::max<std::size_t>(count - 1, 1));
    }
    [[nodiscard]] float x(std::size_t place) const {
        return area.x + (step() * static_cast<float>(place));
    }
    [[nodiscard]] Vec2 point(std::size_t place, Score score) const {
        return {x(place), area.bottom() - (area.h * static_cast<float>(win_percent(score)) / 100)};
    }
    [[nodiscard]] std::size_t place_at(float pointer_x) const {
        const float nearest = std::round(std::max(0.F, pointer_x - area.x) / step());
        return std::min(static_cast<std::size_t>(nearest), count - 1);
    }
};

void draw_curve(Ui& ui, const Plot& plot, const Review& review) {
    std::vector<Vec2> points;
    for (std::size_t place = 0; place < review.positions.size(); ++place) {
        if (review.positions[place])
            points.push_back(plot.point(place, review.positions[place]->score));
    }
    if (points.size() < 2) return;
    const float left = points.front().x;
    const float right = points.back().x;
    points.push_back({right, plot.area.bottom()});
    points.push_back({left, plot.area.bottom()});
    ui.canvas.polygon(points, ui.theme.pick(ui.theme.line, rgb(0x625B50)));
}

void draw_dots(Ui& ui, const Plot& plot, const Study& study, const Story& story) {
    for (std::size_t place = 0; place < study.verdicts().size(); ++place) {
        const std::optional<Verdict>& verdict = study.verdicts()[place];
        const bool told = std::ranges::count(story.moments, place, &Moment::place) > 0;
        if (!verdict || (!told && !is_fault(verdict->label))) continue;
        const Vec2 point = plot.point(place, study.review().positions[place]->score);
        const float radius = told ? 5.5F : 2.5F;
        ui.canvas.circle(point, radius + 1.5F, ui.theme.card);
        ui.canvas.circle(point, radius,
                         label_face(is_fault(verdict->label) ? verdict->label : Label::Best));
    }
}

// The next such move after the current one, starting over at the end.
void go_to_next_fault(Study& study, Color side, Label label) {
    const std::vector<NodeId>& line = study.line();
    for (std::size_t ahead = 1; ahead <= line.size(); ++ahead) {
        const NodeId id = line[(study.place_on_line() + ahead) % line.size()];
        const Verdict* verdict = study.verdict_at(id);
        if (verdict && verdict->label == label && study.game().position_before(id).turn() == side) {
            return study.go_to(id);
        }
    }
}

std::string player_name(const GameTree& game, Color side, Language language) {
    const std::string_view tag = side == Color::White ? "White" : "Black";
    const std::string_view name = game.tag(tag);
    if (name.starts_with("Madang level")) return tr(language, {"Computer", "컴퓨터"});
    if (name == "Player") return tr(language, {"You", "나"});
    return name.empty() || name == "?" || name == tag
               ? color_name(side, language)
               : name_to_show(printable(name), player_rating(game, side).value_or(0), language);
}

// The surname of "Kasparov, Garry" or "Garry Kasparov", but not the number of "Stockfish 15".
// A remark in brackets is dropped.
std::string short_name(const std::string& name) {
    if (const std::size_t end = name.find_first_of(",("); end != std::string::npos)
        return name.substr(0, end);
    const std::size_t space = name.rfind(' ');
    if (space == std::string::npos) return name;
    return is_digit(name[space + 1]) ? name.substr(0, space) : name.substr(space + 1);
}

void draw_face(Ui& ui, Rect place, const GameTree& game, Color side, bool is_reader) {
    const Character& character = character_at(player_rating(game, side).value_or(0));
    if (is_reader) return ui.canvas.sprite(Persona::of(ui.context.store).animal.face(), place);
    if (game.tag("Site") == "Madang" && player_rating(game, side))
        return ui.canvas.sprite(character.portrait, place);
    ui.canvas.circle(place.center(), place.w / 2, square_paint(ui, false));
    draw_piece(ui, make_piece(side, PieceType::King), place.inset(4));
}

void draw_counts(Ui& ui, Rect counts, Study& study, Color side) {
    for (const Label label : kFaults) {
        Rect cell = counts.cut_left(kFingertip);
        const int count = study.summary(side).moves[label];
        const ControlState state =
            ui.control({.id = fmt::format("faults.{}.{}", index_of(side), index_of(label)),
                        .rect = cell,
                        .radius = 6,
                        .enabled = count > 0,
                        .on_press = [&study, side, label] { go_to_next_fault(study, side, label); },
                        .spoken = {.name = color_name(side, ui.language()) + ", " +
                                           label_name(label, ui.language()),
                                   .value = std::to_string(count)}});
        if (state.hovered) ui.canvas.fill(cell, touched(ui, ui.theme.sunken, state), 6);
        const auto fade = ui.canvas.faded(count > 0 ? 1 : 0.35F);
        draw_badge(ui, cell.cut_left(24).center(), 9, label);
        ui.canvas.text(cell, std::to_string(count),
                       {.size = 13, .weight = Weight::Semibold, .fit = Fit::Shrink});
    }
}

}  // namespace

void draw_graph(Ui& ui, Rect rect, Study& study, const Story& story) {
    const Plot plot{card(ui, rect, 12), study.line().size()};
    const auto scrub = [&study, plot](const Pointer& pointer) {
        if (pointer.button != MouseButton::Left || pointer.action == Pointer::Action::Cancel)
            return;
        study.go_to(
            study.line()[std::min(plot.place_at(pointer.position.x), study.line().size() - 1)]);
    };
    const ControlState state = ui.control({.id = "graph",
                                           .rect = rect,
                                           .focus = Focus::Never,
                                           .cursor = Cursor::Hand,
                                           .on_pointer = scrub,
                                           .spoken = {Role::Silent}});
    const auto rule = [&](std::size_t place, Paint paint) {
        ui.canvas.fill({plot.x(place) - 1, plot.area.y, 2, plot.area.h}, paint);
    };
    draw_curve(ui, plot, study.review());
    ui.canvas.fill(plot.area.centered(plot.area.w, 1), ui.theme.soft_ink.faded(0.4F));
    if (state.hovered) rule(plot.place_at(ui.pointer().x), ui.theme.accent.faded(0.4F));
    rule(study.place_on_line(), ui.theme.accent);
    draw_dots(ui, plot, study, story);
}

void draw_plate(Ui& ui, Rect row, Study& study, Color side, bool is_reader) {
    const std::optional<double> accuracy =
        study.review_finished() ? study.summary(side).accuracy : std::nullopt;
    const std::string name = player_name(study.game(), side, ui.language());
    draw_face(ui, row.cut_left(32, 8).centered(32, 32), study.game(), side, is_reader);
    if (accuracy) draw_counts(ui, row.cut_right(kFingertip * kFaults.size(), 4), study, side);
    const auto spoken = ui.canvas.read_as(
        row,
        accuracy ? ui.tr({"{}: accuracy {:.0f}%", "{}: 정확도 {:.0f}%"}, name, *accuracy) : name);
    row = row.centered(row.w, 34);
    const Rect under = row.cut_bottom(accuracy ? 16 : 0);
    const TextStyle style{.size = 14, .weight = Weight::Bold, .fit = Fit::Elide};
    ui.canvas.text(row, ui.canvas.text_width(name, style) <= row.w ? name : short_name(name),
                   style);
    if (!accuracy) return;
    ui.canvas.text(under, ui.tr({"Accuracy {:.0f}%", "정확도 {:.0f}%"}, *accuracy),
                   {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
}

}  // namespace madang::chess
