// How moves and their labels look. A label always has a sign as well as a colour.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/coach/review/measures.hpp"
#include "games/chess/notation/game_tree.hpp"
#include "games/chess/scene/board/board_art.hpp"

namespace madang::chess {

// The two sides, in the evaluation bar and the graph.
inline constexpr Paint kWhiteSide = rgb(0xFBFAF7);

constexpr Paint black_side(const Theme& theme) {
    return theme.pick(rgb(0x2A2722), rgb(0x0B0A08));
}

// Legible as text on a card.
Paint label_ink(const Theme& theme, Label label);
// For a badge or a dot, in either theme.
Paint label_face(Label label);
// A disc with the label's sign on it.
void draw_badge(Ui& ui, Vec2 center, float radius, Label label);

// "12... Nf6".
std::string numbered_move(const Position& position, Move move);
std::string numbered_move(const GameTree& game, NodeId id);
// As many whole moves of a line as fit in `width`.
std::string fitting_line(Canvas& canvas, const Position& position, const std::vector<Move>& moves,
                         float width, const TextStyle& style);

}  // namespace madang::chess
