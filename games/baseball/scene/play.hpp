// Turns what the player does into moves, and holds what lies between two moves: the digits typed
// so far, the coach's answers and the start of each animation. The views only read it.
#pragma once

#include <optional>
#include <vector>

#include "engine/app/context.hpp"
#include "games/baseball/coach/review.hpp"
#include "games/baseball/scene/call_entry.hpp"
#include "games/baseball/session/session.hpp"

namespace madang::baseball {

// What the player is asked for. After a contradiction they reveal their code, then correct.
enum class Step : std::uint8_t { Guess, Call, Reveal, Correct, Result };

struct Motion {
    Tween digit;
    Tween refusal;
    Tween lamps;   // Of the player's last pitch.
    Tween finale;  // The result is shown when it ends.
};

class Play {
public:
    Play(Context& context, Session session);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] Step step() const;
    [[nodiscard]] const Motion& motion() const { return motion_; }

    // The guess, or the revealed code, as far as it is typed.
    [[nodiscard]] const Code& typed() const { return turn_.typed; }
    [[nodiscard]] const CallEntry& call_entry() const { return turn_.call; }
    // Each is empty until the solver has answered.
    [[nodiscard]] const std::optional<Code>& computer_guess() const { return turn_.computer_guess; }
    [[nodiscard]] const std::optional<Code>& hint() const { return turn_.hint; }
    [[nodiscard]] const std::vector<PitchReview>& reviews() const { return turn_.reviews; }

    // Whether it is the player who is guessing; after the end, whether they were.
    [[nodiscard]] bool players_turn() const;
    // The pitches of whoever is guessing now, and how many codes fit them, of how many.
    [[nodiscard]] Pitches pitches_in_hand() const;
    [[nodiscard]] size_t codes_left() const { return turn_.codes_left; }
    [[nodiscard]] size_t codes_in_all() const { return turn_.codes_in_all; }

    // Daily codes solved in a row, when the game is today's and solved; else 0.
    [[nodiscard]] int streak() const { return turn_.streak; }

    void switch_to(Mode mode);
    // From the daily game, a classic one.
    void start_new(Variant variant);

    void type(char character);
    void paste(std::string_view text);
    void erase();
    void set_call(Lamp lamp, int count);
    void submit();
    void take_back();
    void ask_for_hint();
    void cycle_note(int digit);

private:
    struct Turn {
        Code typed;
        bool revealed = false;
        CallEntry call;
        std::optional<Code> computer_guess;
        std::optional<Code> hint;
        std::vector<PitchReview> reviews;
        size_t codes_left = 0;
        size_t codes_in_all = 0;
        int streak = 0;
    };

    void begin_game();
    void begin_turn();
    void solve_then(std::function<void(Code)> use);
    void start_review();
    void type_call(char character);
    void submit_call();
    void make(const Move& move);
    void refuse(std::string reason);

    Context& context_;
    Session session_;
    Turn turn_;
    Motion motion_;
    Job job_;
};

}  // namespace madang::baseball
