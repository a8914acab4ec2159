// The three hands to choose from, in the order of their keys. The controls are "hand.R", "hand.P"
// and "hand.S".
#pragma once

#include "engine/ui/ui.hpp"
#include "games/mukjjippa/scene/table.hpp"

namespace madang::mukjjippa {

void draw_hand_cards(Ui& ui, Rect area, const Table& table,
                     const std::function<void(Hand)>& on_choose);

}  // namespace madang::mukjjippa
