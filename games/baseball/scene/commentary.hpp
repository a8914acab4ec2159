// What the scoreboard says about the moment in hand.
#pragma once

#include <string>

#include "games/baseball/scene/play.hpp"

namespace madang::baseball {

// What to do now, the hint, or a note on the last guess. Often empty.
std::string commentary(const Play& play, Language language);

// The same for a player who cannot see the board, after the latest pitch and its call.
std::string spoken_news(const Play& play, Language language);
// Of a finished game: "Strikeout!", and "You found 425 in 4 pitches."
std::string result_title(const Game& game, Language language);
std::string result_detail(const Session& session, Language language);

}  // namespace madang::baseball
