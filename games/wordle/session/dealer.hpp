// Hands out the rounds of one word book: the saved one where there is one, or else a new one.
#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/session/session.hpp"
#include "games/wordle/session/statistics.hpp"

namespace madang::wordle {

// What the command line, or the choice of a book, asked for.
struct Request {
    std::optional<int> day{};
    bool hard = false;
    // The book was named, so a custom game left unfinished is not gone back to.
    bool this_book = false;
};

class Dealer {
public:
    // `book` was read from `source`. The games of a player's own book are kept apart from the
    // daily word and from other books'.
    Dealer(Store& store, WordBook book, const BookSource& source);

    // The bundled book; `en` for a custom one.
    [[nodiscard]] BookId book_id() const { return book_id_; }
    [[nodiscard]] bool custom() const { return !book_setup_.empty(); }

    // With nothing requested, the game that was left unfinished, or else today's.
    [[nodiscard]] Session opening(const Request& request, int today);
    [[nodiscard]] Session of_day(int day, int today) const;
    // The practice game in progress, or else a new one.
    [[nodiscard]] Session practice(Random& random) const;
    // With an empty draft.
    [[nodiscard]] Session new_practice(Random& random) const;

    // A game of any book. Nothing if it could not have been played.
    [[nodiscard]] std::optional<Session> reopen(SavedGame game) const;
    // A new game of a friend's word. The word of a day is that day's game.
    [[nodiscard]] Session of_friend(Word word, std::optional<int> day, int challenge,
                                    int today) const;

    [[nodiscard]] DayOutcomes day_outcomes() const;

    // Whether new rounds are in hard mode. The choice is remembered as a setting.
    [[nodiscard]] bool hard() const { return hard_; }
    void set_hard(bool hard);

private:
    [[nodiscard]] std::optional<Session> seat(std::optional<Playthrough<Form>> round) const;
    [[nodiscard]] std::optional<Session> latest(const char* mode, std::optional<int> day) const;
    [[nodiscard]] Session fresh(const char* mode, std::optional<int> day, Word answer) const;
    [[nodiscard]] Session off_streak(int day) const;
    [[nodiscard]] SharedBook book_for(const Round& round) const;
    [[nodiscard]] const char* practice_mode() const;
    [[nodiscard]] bool is_own(const Fields& setup) const;

    Store* store_;
    BookId book_id_;
    SharedBook book_;
    Fields book_setup_;  // empty for the bundled answers
    bool hard_;
};

// Reads the book for the window, which heeds the strict setting. Adds to `strays` as open_book().
tl::expected<Dealer, BookError> open_dealer(Store& store, BookSource source,
                                            std::vector<StrayBytes>* strays = nullptr);
// The same for a bundled book that the player has just chosen, which is remembered.
tl::expected<Dealer, BookError> choose_book(Store& store, BookId book);

}  // namespace madang::wordle
