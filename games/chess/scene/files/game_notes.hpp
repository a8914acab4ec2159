// Two dialogs about a game that was read: a diagram with its text, and what had to be left out.
#pragma once

#include <string>
#include <vector>

#include "engine/app/context.hpp"
#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

// For a game that has a diagram.
void show_diagram(Context& context, std::string title, const GameTree& game);

void show_warnings(Context& context, std::vector<std::string> warnings);

}  // namespace madang::chess
