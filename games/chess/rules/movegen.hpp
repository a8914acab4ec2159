// The legal moves of a position.
#pragma once

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// Noisy moves are captures and all promotions; quiet moves are the rest, castling included.
enum class MoveSet : std::uint8_t { All, Noisy, Quiet };

MoveList legal_moves(const Position& position, MoveSet set = MoveSet::All);

bool has_legal_move(const Position& position);

// Safe for any sixteen bits, such as a move from a hash table.
bool is_legal(const Position& position, Move move);

}  // namespace madang::chess
