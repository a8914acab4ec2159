#include "games/baseball/scene/ballpark.hpp"

#include "engine/ui/widgets.hpp"
#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {
namespace {

constexpr Color kNightSky = rgb(0x1E3D5C);
constexpr Color kGrass = rgb(0x3C8A54);
constexpr Color kClay = rgb(0xC79463);
constexpr Color kUnlit = rgb(0x0F261D);

// Balls over strikes.
void draw_inning(Ui& ui, Rect cell, Call call) {
    if (call == Call{}) return ui.canvas.fill(cell.centered(8, 2), kSoftChalk, 1);
    Rect lines = cell.centered(cell.w, call.balls > 0 && call.strikes > 0 ? 32 : 16);
    for (const Lamp lamp : {Lamp::Ball, Lamp::Strike}) {
        if (lit(call, lamp) == 0) continue;
        ui.canvas.text(lines.cut_top(16),
                       fmt::format("{}{}", lit(call, lamp), lamp == Lamp::Ball ? 'B' : 'S'),
                       {.size = 13,
                        .weight = Weight::Bold,
                        .color = lamp_color(ui, lamp),
                        .align = Align::Center});
    }
}

void draw_line_score(Ui& ui, Rect area, const Play& play) {
    const Game& game = play.game();
    const Mode mode = play.session().mode();
    const int in_hand =
        static_cast<int>(play.pitches_in_hand().size()) - (play.step() == Step::Result ? 1 : 0);
    const int first = std::max(0, in_hand + 1 - kFullGame);
    const bool called = ui.progress(play.motion().flight) >= 1;
    const Rect numbers = area.cut_top(16, 2);
    for (int column = 0; column < kFullGame; ++column) {
        const int inning = first + column;
        ui.canvas.text(numbers.column(column, kFullGame, 3), std::to_string(inning + 1),
                       {.size = 12,
                        .weight = Weight::Bold,
                        .color = inning == in_hand ? kChalk : kSoftChalk,
                        .align = Align::Center,
                        .fit = Fit::Shrink});
    }
    for (const bool second : {false, true}) {
        if (!has_two_sides(mode) && second == player_pitches_in(mode)) continue;
        const Rect row = has_two_sides(mode) ? area.row(second ? 1 : 0, 2, 3) : area;
        Pitches pitches = second ? game.computer_pitches() : game.player_pitches();
        if (!called && second == play.second_pitched_last() && !pitches.empty())
            pitches = pitches.first(pitches.size() - 1);
        for (int column = 0; column < kFullGame; ++column) {
            const Rect cell = row.column(column, kFullGame, 3);
            const int inning = first + column;
            ui.canvas.fill(cell, kUnlit, 4);
            if (inning < std::ssize(pitches)) {
                draw_inning(ui, cell, pitches[inning].call);
            } else if (inning == in_hand && second != play.players_turn()) {
                ui.canvas.outline(cell, lamp_color(ui, Lamp::Strike), 4, 1.5F);
            }
        }
    }
}

std::optional<Pitch> latest_pitch(const Play& play) {
    const Pitches pitches =
        play.second_pitched_last() ? play.game().computer_pitches() : play.game().player_pitches();
    return pitches.empty() ? std::nullopt : std::optional(pitches.back());
}

std::string umpires_words(const Ui& ui, const std::optional<Pitch>& pitch) {
    if (!pitch) return ui.tr({"Play ball!", "플레이 볼!"});
    return pitch->strikes_out() ? ui.tr({"You're out!", "아웃!"})
                                : describe(pitch->call, ui.language()) + "!";
}

void draw_field(Ui& ui, Rect area, const Play& play) {
    const float unit = area.h;
    ui.canvas.fill(area, kNightSky, kControlRadius);
    const Rect grass = Rect(area).cut_bottom(unit * 0.34F);
    ui.canvas.fill(grass, kGrass, kControlRadius);
    ui.canvas.fill(Rect(grass).cut_top(grass.h / 2), kGrass);
    Rect lane = area.inset(unit * 0.1F, unit * 0.05F);
    const Rect pitcher = lane.cut_left(lane.h * 0.8F);
    const Rect umpire = lane.cut_right(lane.h * 0.8F);
    for (const Rect& place : {pitcher, umpire})
        ui.canvas.fill(Rect(place).cut_bottom(unit * 0.13F), kClay, unit * 0.065F);

    const float flight = ui.progress(play.motion().flight);
    const std::optional<Pitch> pitch = latest_pitch(play);
    const bool strike = flight >= 1 && pitch && pitch->call.strikes > 0;
    ui.canvas.sprite(flight < 1 ? "baseball/pitcher_throws" : "baseball/pitcher", pitcher);
    ui.canvas.sprite(strike ? "baseball/umpire_strike" : "baseball/umpire", umpire);
    if (flight < 1) {
        const float size = ui.canvas.snap(unit * 0.2F);
        const Vec2 at{std::lerp(lane.x, lane.right(), flight),
                      lane.y + (lane.h * (0.55F - (0.3F * ease::arc(flight))))};
        return ui.canvas.sprite("baseball/ball",
                                {at.x - (size / 2), at.y - (size / 2), size, size});
    }
    const std::string words = umpires_words(ui, pitch);
    const TextStyle style{.size = unit > 70 ? 17.F : 14.F,
                          .weight = Weight::Bold,
                          .color = kLightTheme.ink,
                          .align = Align::Center,
                          .fit = Fit::Shrink};
    lane.cut_right(8);
    const Rect bubble = lane.cut_top(lane.h * 0.7F)
                            .cut_right(std::min(lane.w, ui.canvas.text_width(words, style) + 24));
    const Rect shape = bubble.centered(bubble.w, style.size + 15);
    const float pop = ease::pop(std::min(1.F, 2 * ui.progress(play.motion().lamps)));
    const auto scaled = ui.canvas.scaled(shape.center(), {pop, pop});
    speech_bubble(ui, shape, kChalk, {1, 0});
    ui.canvas.text(shape.inset(6, 0), words, style);
}

}  // namespace

void draw_ballpark(Ui& ui, Rect& inside, const Play& play, int rows) {
    // It gives way to the rows as they come.
    const float room = inside.h - 34 * static_cast<float>(std::clamp(rows, 3, kFullGame) - 3);
    if (room < 240) return;
    // The rows say it all in words.
    const auto unspoken = ui.canvas.read_as({}, {});
    const float score_height = has_two_sides(play.session().mode()) ? 68 : 44;
    if (inside.w >= 560 && inside.h >= 400) {
        Rect strip = inside.cut_top(96, 8);
        const Rect score = strip.cut_left(std::min(strip.w * 0.44F, 340.F), 20);
        draw_line_score(ui, score.centered(score.w, score_height + 26), play);
        return draw_field(ui, strip, play);
    }
    draw_field(ui, inside.cut_top(room >= 400 ? 84 : 52, 4), play);
}

}  // namespace madang::baseball
