// The menu's list of the day's puzzles. Its rows are the controls today.0, today.1 and so on.
#pragma once

#include "games/launcher/menu/today.hpp"

namespace madang::launcher {

// The least that it needs at this width.
float today_card_height(const Today& today, float width);
void draw_today_card(Ui& ui, Rect rect, const Today& today,
                     const std::function<void(std::size_t)>& on_open);

}  // namespace madang::launcher
