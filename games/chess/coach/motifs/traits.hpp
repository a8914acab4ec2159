// What a move in a line is like, as both a plan and a concession ask.
#pragma once

#include "games/chess/coach/motifs/sequence.hpp"

namespace madang::chess {

inline constexpr Bitboard kCentre = 0x0000001818000000;

Man king_of(const Board& board, Color side);
int advance_of(Man man);
bool can_attack_a_king(const Board& board, Color side);
bool has_only_pawns(const Board& board);
bool develops(const Position& position, Move move);

// The piece that moved is not simply traded off.
bool stays(const Sequence& line, std::size_t ply);
// The board once any recapture has been made.
const Board& settled_after(const Sequence& line, std::size_t ply);
bool loses_castling(const Sequence& line, std::size_t ply);
// Positive when an endgame's king move brings it into play.
int king_progress(const Sequence& line, std::size_t ply);
// Like for like.
std::optional<Sighting> trade(const Sequence& line, std::size_t ply);

}  // namespace madang::chess
