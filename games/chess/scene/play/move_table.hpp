// The moves of a game in two columns, and the buttons that step through them.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/chess/rules/game.hpp"

namespace madang::chess {

class MoveTable {
public:
    // Is given the number of half-moves to show the board after.
    using GoTo = std::function<void(int ply)>;

    // The controls are ply.1, ply.2 and so on, and first, previous, next and last.
    void draw(Ui& ui, Rect rect, const Game& game, int ply, const GoTo& go_to);

private:
    ScrollView scroll_;
    std::pair<int, float> revealed_;  // The ply last scrolled to, and the height at the time.
};

// Both sides' scores and how they are counted, off the bottom of `area`.
void draw_score(Ui& ui, Rect& area, const Board& board);
// What is left of the table when there is no room for it: a move between "previous" and "next".
void draw_one_move(Ui& ui, Rect rect, const Game& game, int ply, const MoveTable::GoTo& go_to);
// The same on a card, over the opening's name if there is room. A press on the move opens the
// table.
void draw_move_strip(Ui& ui, Rect area, const Game& game, int ply, const MoveTable::GoTo& go_to,
                     const std::string& opening, Action open_table);

}  // namespace madang::chess
