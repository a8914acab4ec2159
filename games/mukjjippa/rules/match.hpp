// One match: rock-paper-scissors for the attack, then muk-jji-ppa until the hands are equal.
#pragma once

#include <cstdint>
#include <optional>

#include "games/mukjjippa/rules/hand.hpp"

namespace madang::mukjjippa {

enum class Side : std::uint8_t { Player, Computer };

// Where a match stands before a throw. Nobody attacks in the opening rock-paper-scissors.
enum class Phase : std::uint8_t { Opening, PlayerAttacks, ComputerAttacks };

struct Throw {
    Hand player;
    Hand computer;

    // Whose hand beats the other's. Nobody's when they are equal.
    [[nodiscard]] std::optional<Side> stronger() const;
    bool operator==(const Throw&) const = default;
};

class Match {
public:
    explicit Match(Phase phase = Phase::Opening) : phase_(phase) {}

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] std::optional<Side> attacker() const;
    [[nodiscard]] std::optional<Side> winner() const { return over_ ? attacker() : std::nullopt; }

    // Neither may follow the winning throw.
    void play(Throw hands);
    // Hands the attack to the computer. In the opening it costs nothing.
    void foul();

private:
    Phase phase_;
    bool over_ = false;
};

// The hands of keys 1, 2 and 3. Rock and scissors swap keys after the opening, as the chant does.
PerHand<Hand> hands_by_key(Phase phase);
std::optional<Hand> hand_for_key(Phase phase, int key);

}  // namespace madang::mukjjippa
