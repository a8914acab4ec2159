// Hands out the rounds of one word book: the saved one where there is one, or else a new one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "games/wordle/session/record.hpp"
#include "games/wordle/session/round.hpp"

namespace madang::wordle {

// What the command line asked for.
struct Request {
    std::optional<int> day{};
    bool hard = false;
};

class Dealer {
public:
    // The games of a `custom` book are kept apart from the daily word and from other books'.
    Dealer(Store& store, const WordBook& book, bool custom);

    // With nothing requested, the game that was left unfinished, or else today's.
    [[nodiscard]] Round opening(const Request& request, int today) const;
    [[nodiscard]] Round of_day(int day, int today) const;
    // The practice game in progress, or else a new one.
    [[nodiscard]] Round practice(Random& random) const;
    [[nodiscard]] Round new_practice(Random& random) const;

    [[nodiscard]] DayOutcomes day_outcomes() const;

private:
    [[nodiscard]] std::optional<Round> latest(const GameFilter& filter) const;
    [[nodiscard]] Round fresh(const char* mode, std::optional<int> day, Word answer) const;
    [[nodiscard]] Round off_streak(int day) const;
    [[nodiscard]] const char* practice_mode() const;

    Store* store_;
    const WordBook* book_;
    std::string book_id_;  // empty for the bundled answers
};

}  // namespace madang::wordle
