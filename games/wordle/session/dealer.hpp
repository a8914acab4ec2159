// Hands out the rounds of one word book: the saved one where there is one, or else a new one.
#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/session/record.hpp"
#include "games/wordle/session/session.hpp"

namespace madang::wordle {

// What the command line asked for.
struct Request {
    std::optional<int> day{};
    bool hard = false;
};

class Dealer {
public:
    // `book` was read from `source`. The games of a player's own book are kept apart from the
    // daily word and from other books'.
    Dealer(Store& store, WordBook book, const BookSource& source);

    // With nothing requested, the game that was left unfinished, or else today's.
    [[nodiscard]] Session opening(const Request& request, int today);
    [[nodiscard]] Session of_day(int day, int today) const;
    // The practice game in progress, or else a new one.
    [[nodiscard]] Session practice(Random& random) const;
    [[nodiscard]] Session new_practice(Random& random) const;

    // A game of any book. Nothing if it could not have been played.
    [[nodiscard]] std::optional<Session> reopen(SavedGame game) const;

    [[nodiscard]] DayOutcomes day_outcomes() const;

    // Whether new rounds are in hard mode. The choice is remembered as a setting.
    [[nodiscard]] bool hard() const { return hard_; }
    void set_hard(bool hard);

private:
    [[nodiscard]] std::optional<Session> seat(std::optional<Playthrough<Form>> round) const;
    [[nodiscard]] std::optional<Session> latest(const GameFilter& filter) const;
    [[nodiscard]] Session fresh(const char* mode, std::optional<int> day, Word answer) const;
    [[nodiscard]] Session off_streak(int day) const;
    [[nodiscard]] const char* practice_mode() const;
    [[nodiscard]] bool custom() const { return !book_setup_.empty(); }
    [[nodiscard]] bool is_own(const Fields& setup) const;

    Store* store_;
    SharedBook book_;
    Fields book_setup_;  // empty for the bundled answers
    bool hard_;
};

}  // namespace madang::wordle
