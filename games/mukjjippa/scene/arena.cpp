#include "games/mukjjippa/scene/arena.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/confetti.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/hand_art.hpp"
#include "games/mukjjippa/scene/rival.hpp"

namespace madang::mukjjippa {
namespace {

constexpr float kLargestDisc = 440;
constexpr float kBadgeHeight = 26;
constexpr float kScoreHeight = 52;
constexpr float kLeastForRival = 96;

struct Places {
    Rect player;
    Rect computer;
    Rect words;
    Rect rival;
    Rect score;
    // The computer's hand reaches down from above.
    bool facing = false;
};

// The words on top, and the rival and the score between the hands.
Places side_by_side(Rect area, float words, bool has_rival) {
    Places places{.words = area.cut_top(words, 4)};
    area.cut_bottom(kBadgeHeight / 2);
    const float between = has_rival ? std::clamp(area.w * 0.24F, 128.F, 200.F) : 88;
    const float disc = std::floor(std::min({area.h, (area.w - between) / 2, kLargestDisc}));
    area = area.centered(std::min(area.w, 2 * disc + between + 48), disc);
    places.player = area.cut_left(disc, 4);
    places.computer = area.cut_right(disc, 4);
    const bool fits_rival = has_rival && area.h >= kLeastForRival + kScoreHeight;
    places.score = fits_rival ? area.cut_bottom(kScoreHeight) : area;
    if (fits_rival) places.rival = area;
    return places;
}

// A hand above the words and a hand below, in opposite corners.
Places face_to_face(Rect area, float words, bool has_rival) {
    area = area.inset(0, kBadgeHeight / 2 - 4);
    const float half = (area.h - words) / 2 - 3;
    const float disc = std::floor(std::min({half, area.w - 132, kLargestDisc}));
    area = area.centered(std::min(area.w, disc + 190), area.h);
    Rect above = area.cut_top(half);
    Rect below = area.cut_bottom(half, 6);
    Places places{.player = below.cut_left(disc, 4).centered(disc, disc),
                  .computer = above.cut_right(disc, 4).centered(disc, disc),
                  .words = area,
                  .facing = true};
    places.score = below;
    if (has_rival) places.rival = above;
    return places;
}

Places lay_out(Rect area, bool has_rival) {
    const float words = std::round(std::clamp(area.h * 0.25F, 76.F, 120.F));
    const Places across = side_by_side(area, words, has_rival);
    const Places down = face_to_face(area, words, has_rival);
    return down.player.w > across.player.w ? down : across;
}

// How far up the hands are, from 0 to 1. They come down on each beat.
float lift(Ui& ui, const Chant& chant) {
    const int call = std::min(chant.call_at(ui.now()), Chant::kCalls - 1);
    return ease::arc(ui.progress({chant.start + call * chant.beat, chant.beat}));
}

void draw_thrown_hand(Ui& ui, Rect disc, Side side, const Table& table, bool from_above) {
    const float up = from_above ? disc.h : -disc.h;
    const Rect place = disc.inset(disc.w * 0.09F).moved({0, up * 0.03F});
    const Throw hands = table.open_hands(ui.now()).value_or(Throw{Hand::Rock, Hand::Rock});
    const Hand hand = side == Side::Player ? hands.player : hands.computer;
    if (table.chanting(ui.now())) {
        const float height = ui.canvas.snap(up * 0.12F * lift(ui, *table.chant));
        const auto pump = ui.canvas.moved({0, height});
        return draw_hand(ui, place, hand, side, from_above);
    }

    const float t = ui.progress(table.change);
    const bool slipped = table.slip != Slip::None;
    const float scale = slipped ? 1 : ease::pop(t);
    const float shake = slipped && side == Side::Player ? 8 * ease::shake(t) : 0;
    const bool cheers = !slipped && table.match_winner == side;
    const float hop =
        cheers ? ease::arc(ui.progress(table.change.delayed(table.change.length))) : 0;
    const auto move = ui.canvas.moved({shake, up * 0.06F * hop});
    const auto pop = ui.canvas.scaled(place.center(), {scale, scale});
    draw_hand(ui, place, hand, side, from_above);
}

void draw_disc(Ui& ui, Rect disc, Side side, const Table& table, bool from_above) {
    const bool leads = table.leader() == side;
    const Color color = color_of(side);
    ui.canvas.circle(disc.center(), disc.w / 2, leads ? ui.theme.wash(color) : ui.theme.sunken);
    if (leads) ui.canvas.ring(disc.center(), disc.w / 2, color, disc.w < 200 ? 4 : 5);
    draw_thrown_hand(ui, disc, side, table, from_above);

    // The name lies over the wrist, and is ticked once one of two players has chosen.
    const std::string name = ui.tr(side_name(side, table.setup));
    const bool ticked = (table.setup.two_players || table.setup.live) && table.held_by(side);
    const TextStyle style{.size = 14,
                          .weight = Weight::Bold,
                          .color = leads ? kWhite : ink_of(ui, side),
                          .align = Align::Center};
    Rect badge = Rect::around({disc.center().x, from_above ? disc.y + 4 : disc.bottom() - 4},
                              ui.canvas.text_width(name, style) + (ticked ? 48 : 28), kBadgeHeight);
    ui.canvas.fill(badge, leads ? color : ui.theme.card, badge.h / 2);
    ui.canvas.outline(badge, leads ? color : ui.theme.line, badge.h / 2);
    if (ticked) icon(ui, badge.cut_right(20).moved({-8, 0}), "check", *style.color);
    ui.canvas.text(badge, name, style);
}

// A row of `count` dots, of which the first `lit` are in `color`.
void draw_dots(Ui& ui, Vec2 center, int count, int lit, Color color, float radius) {
    const Rect row = Rect::around(center, 3 * radius * static_cast<float>(count), 0);
    for (int i = 0; i < count; ++i) {
        ui.canvas.circle(row.column(i, count).center(), radius, i < lit ? color : ui.theme.line);
    }
}

// The chant so far, the call or its outcome in the loudest letters, and what to do next.
void draw_words(Ui& ui, Rect area, const Table& table) {
    const Language language = ui.language();
    const bool chanting = table.chanting(ui.now());
    const Color warned = table.slip == Slip::None ? ui.theme.soft_ink : ui.theme.danger;
    const TextStyle small{.size = area.h >= 100 ? 16.F : 14.F,
                          .color = warned,
                          .align = Align::Center,
                          .fit = Fit::Shrink};
    ui.canvas.text(area.cut_top(small.size + 4), earlier_calls(table, ui.now(), language), small);
    const Rect last = area.cut_bottom(small.size + 8);
    if (chanting && table.setup.timed) {
        draw_dots(ui, last.center(), Chant::kCalls + 1, table.chant->call_at(ui.now()) + 1,
                  ui.theme.ink, 7);
    }

    const std::optional<Side> side = chanting ? std::nullopt : table.leader();
    const std::string words =
        chanting ? call(table, ui.now(), language) : headline(table, language);
    TextStyle loud{.size = std::round(area.h * 0.74F),
                   .weight = Weight::Bold,
                   .color = side ? ink_of(ui, *side) : ui.theme.ink,
                   .align = Align::Center,
                   .fit = Fit::Shrink};
    loud.size = std::floor(loud.size * std::min(1.F, area.w / ui.canvas.text_width(words, loud)));
    {
        const float pop = chanting ? 1 : ease::pop(ui.progress(table.change));
        const auto scaled = ui.canvas.scaled(area.center(), {pop, pop});
        ui.canvas.text(area, words, loud);
    }
    if (!chanting) ui.canvas.text(last, advice(table, language), small);
}

void draw_score(Ui& ui, Rect area, const Table& table) {
    Rect block = area.centered(area.w, kScoreHeight);
    ui.canvas.text(block.cut_top(32),
                   fmt::format("{} : {}", table.player_wins, table.computer_wins),
                   {.size = 24,
                    .weight = Weight::Bold,
                    .align = Align::Center,
                    .fit = Fit::Shrink,
                    .tabular = true});
    ui.canvas.text(
        block,
        ui.tr(side_name(Side::Player, table.setup)) + " : " +
            ui.tr(side_name(Side::Computer, table.setup)),
        {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center, .fit = Fit::Shrink});
}

}  // namespace

void draw_arena(Ui& ui, Rect area, const Table& table) {
    const std::optional<Level> rival = table.setup.opponent();
    const Places places = lay_out(area, rival.has_value());
    draw_words(ui, places.words, table);
    if (!places.rival.empty()) draw_rival(ui, places.rival, *rival, table);
    const auto spoken = ui.canvas.read_as(
        area, score_line(table.player_wins, table.computer_wins, ui.language(), table.setup));
    draw_disc(ui, places.player, Side::Player, table, false);
    draw_disc(ui, places.computer, Side::Computer, table, places.facing);
    draw_score(ui, places.score, table);
    if (table.setup.live) return;
    if (table.series_winner == Side::Player || (table.series_winner && table.setup.two_players)) {
        draw_confetti(ui, area, {table.change.start, kConfettiTime});
    }
}

}  // namespace madang::mukjjippa
