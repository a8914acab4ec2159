// A match in the store: its set-up and its moves, replayed through the rules when it is loaded.
//
//     mode         computer | two-players | engine
//     setup        side: white | black, level: 1-10, clock: 5+3, fen, variant: chess960
//     moves        "e2e4", or in a timed game "e2e4 303000" with the milliseconds left
//     attachments  time: the milliseconds left to the side to move
//                  ending: white-resigned | black-resigned | agreed | timeout
//     score        of a finished game, White's half-points: 2, 1 or 0
#pragma once

#include <optional>

#include "engine/store/store.hpp"
#include "games/chess/match/match.hpp"
#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

inline constexpr const char* kSavedKind = "chess";

[[nodiscard]] std::string saved_mode(Opponent opponent);

// Brings `saved` up to date with the match, keeping its identity.
void record(const Match& match, Instant now, SavedGame& saved);

// Empty unless all of it is valid. The match comes back paused.
[[nodiscard]] std::optional<Match> restore(const SavedGame& saved);
[[nodiscard]] std::optional<MatchSetup> restore_setup(std::string_view mode, const Fields& setup);

// The match that was played last, finished or not.
[[nodiscard]] std::optional<SavedGame> latest_match(const Store& store);

// The match with the tags and clock times of a PGN game.
[[nodiscard]] GameTree to_tree(const Match& match, Date played, const std::string& engine_name);

}  // namespace madang::chess
