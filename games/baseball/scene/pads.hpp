// The cards beside the scoreboard while a game is on.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/baseball/scene/play.hpp"

namespace madang::baseball {

inline constexpr Phrase kCoach{"Coach", "코치"};
inline constexpr ByLayout<float> kCardPadding{.wide = 24, .narrow = 14};

// The controls "key.1" and so on, in two rows or else in three columns.
struct DigitKeys {
    Variant variant;
    // These are dimmed.
    Code typed{};
    bool enabled = true;
    bool in_two_rows = true;
    std::function<void(char)> type;
    std::function<Note(int)> note = [](int /*digit*/) { return Note::None; };
    std::function<void(int)> mark{};
};

void draw_digit_keys(Ui& ui, Rect area, const DigitKeys& keys);
// A ball for each digit so far, and a ring for each to come.
void draw_code_entry(Ui& ui, Rect row, const Code& code, int digits, bool hidden);

// The other three in one, without their cards.
void draw_phone_pad(Ui& ui, Rect deck, Play& play);
// How many codes are left, and the hint or the take-back. A hidden coach is only its buttons.
void draw_coach(Ui& ui, Rect inside, Play& play);
// The digits, for a guess or for the player's own code.
void draw_keypad(Ui& ui, Rect inside, Play& play);
// Balls and strikes, for calling the computer's pitch.
void draw_call_pad(Ui& ui, Rect inside, Play& play);

}  // namespace madang::baseball
