// The game in hand, and which game comes next.
#pragma once

#include <vector>

#include "engine/core/clock.hpp"
#include "engine/session/playthrough.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/baseball/session/form.hpp"

namespace madang::baseball {

// A player's note on a digit. The values are stored.
enum class Note : char { None = '.', RuledOut = 'x', Certain = 'o' };

class Session {
public:
    // It holds no game until one of the next four is called.
    Session(Store& store, const Clock& clock, Random& random, std::vector<Code> secrets = {});

    // Where the player left off; a new game if that one was finished.
    void resume();
    // The unfinished game of this mode, today's daily game, or else a new one.
    void switch_to(Mode mode);
    void start(Mode mode, Variant variant);
    // False, changing nothing, if it is unreadable.
    bool reopen(SavedGame record);

    [[nodiscard]] const Game& game() const { return game_.game().game(); }
    [[nodiscard]] Mode mode() const { return game().setup().mode; }
    [[nodiscard]] int today() const;
    [[nodiscard]] int streak() const;

    bool play(const Move& move) { return game_.play(move); }
    // Only a call can be taken back: a guess has already given something away.
    [[nodiscard]] bool can_take_back() const;
    void take_back();

    [[nodiscard]] Note note(int digit) const;
    void cycle_note(int digit);
    [[nodiscard]] int hints_taken() const;
    void count_hint();

private:
    bool take(std::optional<Playthrough<Form>> game);
    // Goes back to the mode's game; if it has none to go on with, gives the variant of its last.
    std::optional<Variant> return_to(Mode mode);
    [[nodiscard]] Transcript deal(Mode mode, Variant variant);
    [[nodiscard]] std::string notes() const;
    [[nodiscard]] Store& store() const { return game_.store(); }

    Playthrough<Form> game_;
    const Clock* clock_;
    Random* random_;
    SecretSource secrets_;
};

}  // namespace madang::baseball
