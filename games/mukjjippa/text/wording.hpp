// What the console and the window say about hands, opponents and habits.
#pragma once

#include <string>

#include "engine/core/language.hpp"
#include "games/mukjjippa/ai/habits.hpp"
#include "games/mukjjippa/ai/opponent.hpp"
#include "games/mukjjippa/ai/replay.hpp"

namespace madang::mukjjippa {

inline constexpr Phrase kTitle{"Muk-jji-ppa", "묵찌빠"};

// "rock", "바위".
Phrase hand_name(Hand hand);
// "muk", "묵".
Phrase hand_chant(Hand hand);
Phrase level_name(Level level);

// "Just after losing the attack, you throw rock 7 times in 10."
std::string describe(const Habit& habit, Language language);
std::string describe(const ReplayError& error, Language language);

}  // namespace madang::mukjjippa
