// Written by tools/chess_difficulty: rating points for each of difficulty_features().
#pragma once

#include <array>

namespace madang::chess {

inline constexpr std::array kDifficultyWeights{662, -10, 32, 56, 129, -89, 0, 110, 73, 114, 223, -43, 96, 75, 142, 55, 48, 100, 16, -29, -43, 26, 83, 44, -40, 133, -63, 20, 21, 48, 88, -82, 44, 31, 18, -8, 88, 88, -12, -38, -89, -86, 25, -124, -3, -132, -35, -18, 2, -214, -119, 84, -25, -21};

}  // namespace madang::chess
