// One sitting at the table: the series being played, its opponent, and the store that gets every
// move as it is made.
#pragma once

#include <memory>

#include "games/mukjjippa/ai/habits.hpp"
#include "games/mukjjippa/session/record.hpp"
#include "games/mukjjippa/session/transcript.hpp"

namespace madang::mukjjippa {

class Session {
public:
    // Where the player left off, or else a single match against the casual opponent.
    static Session resume(Store& store, Random random);
    // Empty if the game cannot be read.
    static std::optional<Session> reopen(Store& store, Random random, SavedGame game);

    [[nodiscard]] const Setup& setup() const { return transcript_.setup; }
    [[nodiscard]] const Series& series() const { return transcript_.series; }
    [[nodiscard]] const std::vector<Turn>& turns() const { return transcript_.turns; }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] Habits habits() const;

    // Does nothing once the series is over.
    void throw_hand(Hand hand);
    // Does nothing unless somebody has the attack.
    void foul();
    // A new series. The old one stays in the history if it was begun.
    void start(Setup setup);
    // The habits and the opponent start from nothing.
    void forget();

private:
    Session(Store& store, Random random, SavedGame game, Transcript transcript);

    void seat_opponent();
    void commit(const Move& move);

    Store* store_;
    Random random_;
    SavedGame game_;
    Transcript transcript_;
    Record record_;
    std::unique_ptr<Opponent> opponent_;
};

}  // namespace madang::mukjjippa
