// What a player's throws give away, claimed only when luck is an unlikely explanation.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/mukjjippa/rules/series.hpp"

namespace madang::mukjjippa {

// People change, so only this many of the latest throws are looked at.
inline constexpr size_t kHabitThrows = 300;

enum class Situation : std::uint8_t { Always, Opening, Attacking, Defending, AttackJustLost };

enum class Tendency : std::uint8_t {
    Rock,
    Paper,
    Scissors,
    Keep,      // The same hand again.
    StepUp,    // The hand that beats the player's last.
    StepDown,  // The hand that the player's last beats.
    Change,    // Any hand but the last.
};

struct Habit {
    Situation situation;
    Tendency tendency;
    int times = 0;
    int chances = 0;

    bool operator==(const Habit&) const = default;
};

struct Habits {
    int throws = 0;
    PerHand<int> hands{};
    PerHand<int> changes{};     // By `steps` from the hand before: keep, step up, step down.
    std::vector<Habit> claims;  // At most three, the surest first.
};

// `rounds` are oldest first. Fewer than one random player in a hundred is told of a habit.
Habits find_habits(std::span<const Round> rounds);

}  // namespace madang::mukjjippa
