// What the pieces on a board add up to. Everything here also works on a partial board.
#pragma once

#include <vector>

#include "games/chess/rules/board.hpp"

namespace madang::chess {

// In pawns. Scores are multiples of a half, which a double holds exactly.
inline constexpr ByType<double> kPiecePoints{{1, 2.5, 3, 5, 9, 0}};
inline constexpr double kDoubledPawnPoints = 0.5;

struct ScoredPiece {
    PieceType type;
    Square square;
    double points;

    bool operator==(const ScoredPiece&) const = default;
};

enum class SortOrder : std::uint8_t { Ascending, Descending };

// One side's score. A pawn that shares its file with a pawn of its own colour counts half.
double score(const Board& board, Color color);

// Pieces of equal value are listed from a1 to h8.
std::vector<ScoredPiece> pieces_by_value(const Board& board, Color color, SortOrder order);

// Whether `color` has the material to mate, given the most helpful play by the other side.
bool has_mating_material(const Board& board, Color color);

inline bool is_insufficient_material(const Board& board) {
    return !has_mating_material(board, Color::White) && !has_mating_material(board, Color::Black);
}

}  // namespace madang::chess
