// The game in hand, and which game comes next.
#pragma once

#include <vector>

#include "engine/core/clock.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/baseball/session/challenges.hpp"

namespace madang::baseball {

// A player's note on a digit. The values are stored.
enum class Note : char { None = '.', RuledOut = 'x', Certain = 'o' };

constexpr Note next_note(Note note) {
    return note == Note::None       ? Note::RuledOut
           : note == Note::RuledOut ? Note::Certain
                                    : Note::None;
}

class Session {
public:
    // It holds no game until one of the next five is called.
    Session(Store& store, const Clock& clock, Random& random, std::vector<Code> secrets = {});

    // Where the player left off; a new game if that one was finished.
    void resume();
    // The unfinished game of this mode, today's daily game, or else a new one. Two players must
    // choose their codes first, so for them it may be false, changing nothing.
    bool switch_to(Mode mode);
    // Whatever code the set-up lacks is dealt.
    void start(const Setup& setup);
    // The player's game of a friend's code, begun if need be. False if it cannot be played.
    bool accept(const Challenge& challenge);
    // False, changing nothing, if it is unreadable.
    bool reopen(SavedGame saved);

    [[nodiscard]] const Game& game() const { return game_.game(); }
    [[nodiscard]] Mode mode() const { return game().setup().mode; }
    [[nodiscard]] int today() const;

    // The next game on the same terms. A day's code or a friend's is followed by a classic game.
    [[nodiscard]] Setup next_rules() const;
    // An untouched daily game gives way to the new day's. Returns whether it did.
    bool follow_the_day();

    // The player's guess, or in a game for two that of whoever is to pitch.
    bool pitch(const Code& guess);
    // The computer's guess, called by the player, or else against the code that they have shown.
    bool call(const Code& guess, std::optional<Call> call = {});
    // After a contradiction. The player goes on making the calls.
    bool correct(const Code& own) { return game_.play(Correction{own}); }
    // At any time, and at the end: wrong calls are put right, and the rest are made for the player.
    [[nodiscard]] bool can_show_code() const;
    void show_code(const Code& own);
    // A duel that was lost on the player's own calls may yet go on.
    [[nodiscard]] bool keeps_secret() const;
    // Only a call can be taken back: a guess has already given something away.
    [[nodiscard]] bool can_take_back() const;
    void take_back();

    [[nodiscard]] Note note(int digit) const;
    void cycle_note(int digit);

    // Help is a hint, or the coach on show while there are pitches for it to count from. In
    // practice it is on show unasked, so there it is none.
    [[nodiscard]] Help help() const { return help_in(game_.saved()); }
    void count_hint();

    [[nodiscard]] std::optional<Challenge> rival() const {
        return challenge_answered_by(game_.saved());
    }
    [[nodiscard]] std::optional<Contest> contest() const { return contest_of(game_.saved()); }

    // One choice for practice and one for contests, where the coach starts hidden. It is help, so
    // a day's code or a friend's starts without it whatever was chosen before.
    [[nodiscard]] bool coach_shown() const;
    void show_coach(bool shown);

private:
    void note_coaching();
    bool take(std::optional<Playthrough<Form>> game);
    // Goes back to the mode's game; if it has none to go on with, gives the rules of its last.
    std::optional<Setup> return_to(Mode mode);
    [[nodiscard]] Game deal(Setup setup);
    [[nodiscard]] const char* notes_key() const;
    [[nodiscard]] std::string notes() const;
    [[nodiscard]] Store& store() const { return game_.store(); }

    Playthrough<Form> game_;
    const Clock* clock_;
    Random* random_;
    SecretSource secrets_;
};

}  // namespace madang::baseball
