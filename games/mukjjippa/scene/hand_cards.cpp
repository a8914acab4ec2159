#include "games/mukjjippa/scene/hand_cards.hpp"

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

// A hand goes when the button goes down: its release may miss the beat, or a card that has moved.
Control card_control(Rect rect, Hand hand, const std::function<void(Hand)>& on_choose) {
    const auto on_pointer = [on_choose, hand](const Pointer& pointer) {
        if (pointer.action == Pointer::Action::Down && pointer.button == MouseButton::Left) {
            on_choose(hand);
        }
    };
    const auto on_key = [on_choose, hand](const KeyPress& press) {
        const bool presses = press.key == Key::Enter || press.key == Key::Space;
        if (presses && !press.repeat) on_choose(hand);
        return presses;
    };
    return {.id = std::string("hand.") + letter_of(hand),
            .rect = rect,
            .radius = kCardRadius,
            .cursor = Cursor::Hand,
            .on_pointer = on_pointer,
            .on_key = on_key};
}

void draw_key(Ui& ui, Rect cap, const std::string& key) {
    ui.canvas.fill(cap, ui.theme.ink.faded(0.08F), 6);
    ui.canvas.text(
        cap, key,
        {.size = 14, .weight = Weight::Bold, .color = ui.theme.soft_ink, .align = Align::Center});
}

void draw_card(Ui& ui, Rect rect, Hand hand, const Table& table, ControlState state) {
    const bool held = table.held == hand;
    const Color face = held ? ui.theme.wash(kRed) : ui.theme.card;
    ui.canvas.fill(rect, touched(ui, face, state), kCardRadius);
    ui.canvas.outline(rect, held ? kRed : ui.theme.line, kCardRadius, held ? 2 : 1);

    Rect inside = rect.inset(rect.h < 140 || ui.layout.phone() ? 8 : 12);
    const Rect corner = Rect(inside).cut_top(28).cut_left(28);
    if (!ui.touch()) draw_key(ui, corner, std::to_string(place_of(hand, table.phase) + 1));
    ui.canvas.text(inside.cut_bottom(24, 4), hand_label(hand, table.phase, ui.language()),
                   {.size = ui.layout.phone() ? 14.F : 16.F,
                    .weight = Weight::Bold,
                    .align = Align::Center,
                    .fit = Fit::Shrink});
    draw_hand(ui, inside.moved({0, state.hovered && !state.pressed ? -3.F : 0.F}), hand);
}

}  // namespace

void draw_hand_cards(Ui& ui, Rect area, const Table& table,
                     const std::function<void(Hand)>& on_choose) {
    const float gap = ui.layout.gap;
    const float t = ease::in_out_cubic(ui.progress(table.change));
    for (const Hand hand : hands_by_key(table.phase)) {
        // Rock and scissors slide past each other when they swap keys.
        Rect rect = area.column(place_of(hand, table.phase), kCount, gap);
        rect.x = mix(area.column(place_of(hand, table.phase_before), kCount, gap).x, rect.x, t);
        Control control = card_control(rect, hand, on_choose);
        control.spoken.name = hand_label(hand, table.phase, ui.language());
        draw_card(ui, rect, hand, table, ui.control(std::move(control)));
    }
}

}  // namespace madang::mukjjippa
