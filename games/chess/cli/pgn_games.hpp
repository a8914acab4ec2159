// How the tools go through a PGN file.
#pragma once

#include <functional>
#include <string>

#include "engine/cli/console.hpp"
#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

// Visits each good game and reports each bad one, showing progress. Returns the exit status.
int for_each_game(Console& console, const std::string& path,
                  const std::function<void(GameTree&)>& visit);

}  // namespace madang::chess
