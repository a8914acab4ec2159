// How a finished match ended, and what it did to the player's rating. It stands beside the board,
// so the final position stays in sight.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/scene/play/live_match.hpp"

namespace madang::chess {

// Cuts its height off the bottom of `area`.
void draw_result(Ui& ui, Rect& area, const LiveMatch& live);
// The same in sentences, for a screen with no room and for a screen reader.
std::string result_sentences(const LiveMatch& live, Language language);

}  // namespace madang::chess
