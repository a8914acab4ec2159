// The analysis board's menus, dialogs and help.
#pragma once

#include "engine/ui/popup_menu.hpp"
#include "games/chess/scene/analysis/analyst.hpp"

namespace madang::chess {

void show_engine_menu(Context& context, Rect anchor, Analyst& analyst);

// "comment", "promote", "main-line" and "delete", for that move.
std::vector<MenuItem> move_menu_items(Context& context, Study& study, NodeId id);
// Asks first, unless it is a lone move without a comment.
void delete_from(Context& context, Study& study, NodeId id);

void draw_analysis_help(Ui& ui, Rect& flow);

}  // namespace madang::chess
