// "Your habits": what the player throws, how they change hands, and what that gives away.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/mukjjippa/ai/habits.hpp"

namespace madang::mukjjippa {

inline constexpr Phrase kHabitsTitle{"Your habits", "내 버릇"};

// All that goes under the title.
void draw_habits(Ui& ui, Rect& flow, const Habits& habits);

}  // namespace madang::mukjjippa
