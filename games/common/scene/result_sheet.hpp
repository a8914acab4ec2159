// How every daily puzzle ends: a seal, the answer, a word from the coach, Share and Next.
#pragma once

#include "engine/ui/ui.hpp"

namespace madang {

// Its buttons are commands of the screen below, which must have one named "share". In a daily,
// the button "day.next" leads to the next puzzle of the player's list, or else to the menu.
struct PuzzleResult {
    // "Easy Wordle #2028".
    std::string title;
    // "Solved in 4".
    std::string headline;
    bool solved = false;
    // It has only just ended, so the seal comes down now.
    bool fresh = false;
    // It is a puzzle of the day, and not practice or a friend's.
    bool daily = false;
    // Large, and centred. At least 300 points wide.
    Body answer;
    // The game's own card, under the answer.
    Body card;
    // Asked on every frame, since the coach may still be thinking. Empty for nothing.
    std::function<std::string()> coach;
    // Up to two quiet commands, such as the review.
    std::vector<std::string> links;
    // The command for more of this game: the main button, or in a daily one more link.
    std::string onward;
};

void show_result_sheet(Context& context, PuzzleResult result);
// The magpie and its sentence, cut off the top of `flow`.
void draw_coach_note(Ui& ui, Rect& flow, const std::string& sentence);

}  // namespace madang
