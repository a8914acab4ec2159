// The game in hand and its saved twin, kept in step; and which game comes next.
#pragma once

#include <cstdint>

#include "engine/app/context.hpp"
#include "games/baseball/rules/secret.hpp"
#include "games/baseball/scene/record.hpp"

namespace madang::baseball {

// A player's note on a digit. The values are stored.
enum class Note : char { None = '.', RuledOut = 'x', Certain = 'o' };

class Session {
public:
    // It holds no game until one of the next four is called.
    explicit Session(Context& context, std::vector<Code> secrets = {});

    // Where the player left off; a new game if that one was finished.
    void resume();
    // The unfinished game of this mode, today's daily game, or else a new one.
    void switch_to(Mode mode);
    void start(Mode mode, Variant variant);
    // False, changing nothing, if the record cannot be replayed.
    bool open(SavedGame record);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Mode mode() const { return game_.setup().mode; }
    [[nodiscard]] int today() const;
    [[nodiscard]] int streak() const;

    bool play(const Move& move);
    // Only a call can be taken back: a guess has already given something away.
    [[nodiscard]] bool can_take_back() const;
    void take_back();

    [[nodiscard]] Note note(int digit) const;
    void cycle_note(int digit);
    [[nodiscard]] int hints_taken() const;
    void count_hint();

private:
    [[nodiscard]] std::string notes() const;

    Context* context_;
    SecretSource secrets_;
    SavedGame record_;
    Game game_{Setup()};
};

}  // namespace madang::baseball
