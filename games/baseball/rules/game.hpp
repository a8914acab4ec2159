// One game in any mode: the player hunts the computer's secret, the computer hunts the player's,
// or, in a duel, they take turns. A friend, on the same device or live, takes the computer's seat.
// A game is its set-up and its moves.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/baseball/rules/pitch.hpp"

namespace madang::baseball {

enum class Mode : std::uint8_t { Classic, Daily, ComputerTurn, Duel, Friends, Challenge, Live };

// Those that need no other person.
inline constexpr std::array kModes{Mode::Classic, Mode::Daily, Mode::ComputerTurn, Mode::Duel};

constexpr bool player_pitches_in(Mode mode) {
    return mode != Mode::ComputerTurn;
}

constexpr bool computer_pitches_in(Mode mode) {
    return mode == Mode::ComputerTurn || mode == Mode::Duel;
}

constexpr bool has_two_sides(Mode mode) {
    return mode == Mode::Duel || mode == Mode::Friends || mode == Mode::Live;
}

// Of the computer's pitching in a duel. The numbers are stored.
enum class Strength : std::uint8_t { Rookie = 1, Regular = 2, Ace = 3 };

inline constexpr int kFullGame = 9;

struct Setup {
    Mode mode = Mode::Classic;
    Variant variant;
    Code secret;               // The computer's, where the player pitches.
    Code opening;              // The computer's first guess, where it pitches.
    std::optional<int> day{};  // Of a day's code, whenever it is played.
    Code own;                  // The player's, if they gave it so that the calls are made for them.
    int innings = 0;           // The game ends after so many; 0 for no limit.
    Strength strength = Strength::Ace;
    int challenge = 0;  // The id of the one that it began as.
};

// The player's guess.
struct Guess {
    Code code;

    bool operator==(const Guess&) const = default;
};

// The computer's guess and the player's call to it.
struct Answer {
    Pitch pitch;

    bool operator==(const Answer&) const = default;
};

// The player shows their code, and every call is put right. That may undo the ending.
struct Correction {
    Code secret;

    bool operator==(const Correction&) const = default;
};

using Move = std::variant<Guess, Answer, Correction>;

// As saved: "123", "123=1s2b" and "!123".
std::string move_text(const Move& move);
std::optional<Move> parse_move(std::string_view text, Variant variant);

// What the player was told while pitching.
struct Help {
    int hints = 0;
    bool coached = false;

    [[nodiscard]] bool any() const { return hints > 0 || coached; }
};

enum class Phase : std::uint8_t { PlayerPitches, ComputerPitches, Contradiction, Over };

enum class Winner : std::uint8_t { Player, Computer, Both };

class Game {
public:
    explicit Game(const Setup& setup) : setup_(setup) {}

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Variant variant() const { return setup_.variant; }
    [[nodiscard]] Pitches player_pitches() const { return player_; }
    [[nodiscard]] Pitches computer_pitches() const { return computer_; }
    [[nodiscard]] Phase phase() const;
    // In a duel the computer pitches second and always gets its half of the inning. When the
    // innings run out, a duel is drawn and any other game is lost.
    [[nodiscard]] std::optional<Winner> winner() const;

    // False, changing nothing, for a move that is out of turn or a call that cannot be.
    bool play(const Move& move);
    void undo();
    // The calls are made for the player from now on, and any that were wrong are put right.
    void give_own(const Code& own);
    // A live duel that one side has left. Its secret is then only one that fits the calls.
    void award(Winner winner) { awarded_ = winner; }
    [[nodiscard]] bool was_awarded() const { return awarded_.has_value(); }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

private:
    bool apply(const Guess& guess);
    bool apply(const Answer& answer);
    bool apply(const Correction& correction);

    Setup setup_;
    std::vector<Move> moves_;
    std::vector<Pitch> player_;
    std::vector<Pitch> computer_;
    bool contradicted_ = false;
    std::optional<Winner> awarded_;
};

}  // namespace madang::baseball
