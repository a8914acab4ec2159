// What the saved games add up to.
#pragma once

#include <map>

#include "engine/store/store.hpp"
#include "games/chess/match/match.hpp"

namespace madang::chess {

struct WinDrawLoss {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    void add(const Tally& tally) {
        if (tally.outcome == madang::Outcome::Won) won += tally.games;
        if (tally.outcome == madang::Outcome::Drawn) drawn += tally.games;
        if (tally.outcome == madang::Outcome::Lost) lost += tally.games;
    }
    [[nodiscard]] int games() const { return won + drawn + lost; }
};

struct Record {
    WinDrawLoss total;
    WinDrawLoss outside;
    std::map<int, WinDrawLoss> by_level;
    int two_players = 0;

    [[nodiscard]] int played() const { return total.games() + two_players; }
};

Record read_record(const Store& store);
// The match that opening the game goes back to, if a person has moved in it.
std::optional<Match> match_under_way(const Store& store);

}  // namespace madang::chess
