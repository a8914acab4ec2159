// What a player sees on a board at a glance, without calculating.
#pragma once

#include <optional>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// In pawns, as players count when they trade. The king outweighs everything.
constexpr int worth(PieceType type) {
    constexpr std::array kWorth{1, 3, 3, 5, 9, 100, 0};
    return kWorth[index_of(type)];
}

inline int worth_at(const Board& board, Square square) {
    return worth(type_of(board.at(square)));
}

int material_lead(const Board& board, Color side);

// These take a square with a piece on it.
Bitboard reach_of(const Board& board, Square square);
// Also by a piece that stands behind the attacker.
bool is_guarded(const Board& board, Square square);
// Attacked, and either unguarded or worth more than an attacker.
bool is_in_danger(const Board& board, Square square);
// The enemies that it attacks and would gain by taking.
Bitboard prey_of(const Board& board, Square square);

struct Pin {
    Square pinner;
    Square behind;  // The king, a piece worth more than the other two, or an unguarded one.
};
std::optional<Pin> pin_on(const Board& board, Square square);

// Square::None for the empty set.
Square most_valuable(const Board& board, Bitboard pieces);
Bitboard passed_pawns(const Board& board, Color side);
// The squares that its pawns attack, or could by advancing.
Bitboard pawn_cover(const Board& board, Color side);
// Its pawns on the two ranks in front of its king.
Bitboard shelter_of(const Board& board, Color side);

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };
inline constexpr std::array kPhases{Phase::Opening, Phase::Middlegame, Phase::Endgame};
template <typename T>
using ByPhase = Table<Phase, T, 3>;

Phase phase_of(const Position& position);

}  // namespace madang::chess
