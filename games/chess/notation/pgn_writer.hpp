// Writes the export format of the PGN standard, in UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view result_token(Result result);

// Ends with a blank line, so that games can be joined as they are.
std::string to_pgn(const GameTree& game);

}  // namespace madang::chess
