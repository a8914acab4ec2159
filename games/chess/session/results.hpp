// What the saved games add up to.
#pragma once

#include <map>

#include "games/chess/session/form.hpp"
#include "games/chess/session/rating.hpp"
#include "games/common/figures/figures.hpp"

namespace madang::chess {

struct WinDrawLoss {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    void add(madang::Outcome outcome) {
        if (outcome == madang::Outcome::Won) ++won;
        if (outcome == madang::Outcome::Drawn) ++drawn;
        if (outcome == madang::Outcome::Lost) ++lost;
    }
    [[nodiscard]] int games() const { return won + drawn + lost; }
};

struct Results {
    static constexpr FigureSource kSource{"results", 2, kKind};
    struct Fact {
        Order order;
        Opponent opponent = Opponent::HumanLike;
        madang::Outcome outcome = madang::Outcome::Finished;
        // Its level or its character's rating, if the game counts against that.
        std::optional<int> strength{};
        std::optional<RatedResult> rated{};
    };
    static std::optional<Fact> fact_of(const GameSummary& game);
    void add(GameId game, const Fact& fact);

    RatingHistory rating;
    WinDrawLoss total;
    WinDrawLoss live;
    // These leave out games from a set-up position, and those with a move taken back.
    WinDrawLoss outside;
    std::map<int, WinDrawLoss> by_level;
    std::map<int, WinDrawLoss> by_character;  // By its rating.
    int two_players = 0;

    [[nodiscard]] int played() const { return total.games() + two_players; }
};

Results read_results(const Store& store);
// The match that opening the game goes back to, if a person has moved in it.
std::optional<Match> match_under_way(const Store& store);

}  // namespace madang::chess
