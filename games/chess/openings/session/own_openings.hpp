// How the player's own games began: those played here, and imported ones with one of their names.
#pragma once

#include "games/chess/openings/explorer/exploration.hpp"
#include "games/chess/openings/repertoire/departure.hpp"
#include "games/common/figures/figures.hpp"

namespace madang::chess {

struct OwnOpening {
    Color side = Color::White;
    std::int64_t stored = 0;  // Its place among the store's writes of results.
    Date day;                 // On which it was played.
    Result result = Result::Unfinished;
    int rating = 0;    // The player's, if a file says.
    Position start{};  // A sparring game has its own.
    std::vector<Move> moves{};
    std::vector<Key> keys{};  // Of the position before each move.
};

// Nothing unless it is the player's. An imported game must be from the normal start.
std::optional<OwnOpening> read_own_opening(const Store& store, GameId game);

// Several games that left the lines by the same move.
struct CommonDeparture {
    Departure departure;
    Game game;  // The newest of them, up to that move.
    int games = 0;
    Date day;
    std::int64_t stored = 0;
};

// Follows the store between frames. What it has read stays with the store for the next one.
class OwnOpenings {
public:
    OwnOpenings(const Store& store, Jobs& jobs) : store_(store), jobs_(jobs) {}

    // In each frame. True if the store or these games have changed since the last call.
    bool update(Date today);

    // Their rating here or, without one, that of their newest imported game.
    [[nodiscard]] int rating() const { return rating_; }
    [[nodiscard]] Exploration explore(const Position& position, Color side) const;
    // Of the recent games, the newest first.
    [[nodiscard]] std::vector<CommonDeparture> departures(const Repertoire& lines,
                                                          Color side) const;
    // The moves that the player has made more than once, and over half as often as their commonest.
    [[nodiscard]] GameTree usual_lines(Color side) const;

private:
    bool read_some();

    const Store& store_;
    Jobs& jobs_;
    FigureWatch watch_;
    std::vector<std::pair<GameId, std::int64_t>> unread_;
    std::vector<std::shared_ptr<const OwnOpening>> gathered_;
    std::vector<std::shared_ptr<const OwnOpening>> games_;  // The newest first.
    int rating_ = 0;
    bool changed_ = false;
    Job reading_;
};

}  // namespace madang::chess
