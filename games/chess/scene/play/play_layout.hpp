// Where the parts of the play screen go. The clocks and the controls are always in sight; only the
// move list retreats to the drawer.
#pragma once

#include "engine/gfx/geometry.hpp"
#include "engine/ui/layout.hpp"

namespace madang::chess {

struct PlayLayout {
    Rect bar;
    Rect board;
    Rect top_player;
    Rect bottom_player;
    Rect panel;  // The card behind the rest; empty in a tall, narrow window.
    Rect moves;  // In a narrow window it holds one move alone.
    Rect entry;
    Rect buttons;
    int button_rows = 1;
};

// The plate that is made taller, where there is room, for what a character says.
enum class Talker : std::uint8_t { Nobody, Top, Bottom };

PlayLayout lay_out_play(Rect area, bool compact, Talker talker);
// The players are strips without cards, and `moves` is empty if there is no room for it.
// Upright, the board shrinks to leave it `least_moves`.
PlayLayout lay_out_for_phone(const Layout& phone, Split parts, Talker talker, float least_moves);

}  // namespace madang::chess
