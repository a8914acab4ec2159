// The arrows and circles that the analysis board draws by itself.
#pragma once

#include "games/chess/scene/analysis/analyst.hpp"
#include "games/chess/scene/analysis/retry.hpp"
#include "games/chess/scene/board/board_art.hpp"

namespace madang::chess {

// Those of a comment's [%cal Ge2e4,Rd1h5] and [%csl Yf7], as lichess and ChessBase write them.
std::vector<Shape> recorded_shapes(std::string_view commands);

// The recorded ones, the move that was better than a fault, and the best move now.
std::vector<Shape> study_arrows(const Study& study, const Analyst& analyst);
// The mistake, for as long as a better move is sought.
std::vector<Shape> retry_arrows(const Study& study, const Retry& retry);

}  // namespace madang::chess
