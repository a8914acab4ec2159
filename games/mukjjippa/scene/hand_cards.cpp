#include "games/mukjjippa/scene/hand_cards.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/widgets.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/hand_art.hpp"

namespace madang::mukjjippa {
namespace {

constexpr int kCount = kHandCount;

int place_of(Hand hand, Phase phase) {
    const PerHand<Hand> hands = hands_by_key(phase);
    return static_cast<int>(std::ranges::find(hands, hand) - hands.begin());
}

void draw_key(Ui& ui, Rect cap, const std::string& key) {
    ui.canvas.fill(cap, ui.theme.sunken, 6);
    ui.canvas.text(
        cap, key,
        {.size = 14, .weight = Weight::Bold, .color = ui.theme.soft_ink, .align = Align::Center});
}

void draw_card(Ui& ui, Rect rect, Hand hand, Side side, const Table& table, ControlState state) {
    // Nothing may show a friend what was chosen.
    const bool two = table.setup.two_players;
    if (two) state = {};
    const bool held = !two && table.held_by(side) == hand;
    const Color face = held ? ui.theme.wash(kRed) : ui.theme.card;
    ui.canvas.fill(rect, touched(ui, face, state), kCardRadius);
    ui.canvas.outline(rect, held ? kRed : ui.theme.line, kCardRadius, held ? 2 : 1);

    Rect inside = rect.inset(rect.h < 140 ? 8 : std::min(12.F, ui.layout.gap));
    const Rect corner = Rect(inside).cut_top(28).cut_left(28);
    if (!ui.touch()) {
        draw_key(ui, corner,
                 two ? ascii_upper(kKeysOfTwo.at(static_cast<size_t>(side))
                                       .substr(place_of(hand, Phase::PlayerAttacks), 1))
                     : std::to_string(place_of(hand, table.phase) + 1));
    }
    if (two && ui.layout.phone())
        return draw_hand(ui, inside, hand, side, side == Side::Computer && ui.layout.upright());
    ui.canvas.text(inside.cut_bottom(24, 4), hand_label(hand, table.phase, ui.language()),
                   {.size = two ? 14 : ui.layout.text(16),
                    .weight = Weight::Bold,
                    .align = Align::Center,
                    .fit = Fit::Shrink});
    draw_hand(ui, inside.moved({0, state.hovered && !state.pressed ? -3.F : 0.F}), hand, side);
}

}  // namespace

void draw_hand_cards(Ui& ui, Rect area, const Table& table, Side side,
                     const std::function<void(Hand, Side)>& on_choose) {
    const float gap = table.setup.two_players ? 8 : ui.layout.gap;
    for (int place = 0; place < kCount; ++place) {
        const Hand hand = kCardOrder.at(place);
        const Rect rect =
            area.h > area.w ? area.row(place, kCount, gap) : area.column(place, kCount, gap);
        const std::string owner =
            table.setup.two_players ? ui.tr(side_name(side, table.setup)) + ": " : "";
        const ControlState state = ui.control(
            {.id = std::string(side == Side::Player ? "hand." : "blue.") + letter_of(hand),
             .rect = rect,
             .radius = kCardRadius,
             .on_press = std::bind_front(on_choose, hand, side),
             .presses_at_once = true,
             .spoken = {.name = owner + hand_label(hand, table.phase, ui.language())}});
        draw_card(ui, rect, hand, side, table, state);
    }
}

}  // namespace madang::mukjjippa
