// Any look at an engine in an unfinished game is help. These find the games that it would cost.
#pragma once

#include "games/chess/notation/game_tree.hpp"
#include "games/chess/session/form.hpp"
#include "games/common/session/playthrough.hpp"

namespace madang::chess {

inline const Setting kGentleSetting{"chess.gentle", Owner::Person};
inline const Setting kShowBarSetting{"chess.evaluation_bar", Owner::Person};
inline const Setting kTwoPlayerBarSetting{"chess.two_player_evaluation_bar", Owner::Person};

// Help would take its rating away, or be shown to a friend. The player is then asked first.
[[nodiscard]] bool minds_help(const Match& match);

// Marks it as helped, which forfeits a game at stake.
void give_help(Match& match);

// What an engine, the explorer or the repertoire is about to speak of.
struct EngineLook {
    std::vector<Position> positions{};
    GameId game = 0;

    // What its review lists: its main line, but for the book positions that any game passes
    // through.
    static EngineLook at(const GameTree& tree, GameId played);
};

// The saved games that mind help, and are that game or stand in one of those positions. The normal
// start belongs to no game.
[[nodiscard]] std::vector<Playthrough<Form>> games_helped_by(Store& store, const EngineLook& look);
[[nodiscard]] inline bool is_help(Store& store, const EngineLook& look) {
    return !games_helped_by(store, look).empty();
}
// Marks them all.
void note_help(Store& store, const EngineLook& look);

// What any copy of the game has been given, in whichever window.
[[nodiscard]] Assistance assistance_of_copies(const Store& store, const SavedGame& game);

}  // namespace madang::chess
