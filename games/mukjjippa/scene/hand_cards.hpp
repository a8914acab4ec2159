// The three hands to choose from, always in the order muk, jji, ppa. The controls are "hand.R",
// "hand.S" and "hand.P", and for a friend "blue.R" and so on.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/mukjjippa/scene/table.hpp"

namespace madang::mukjjippa {

inline constexpr PerHand<Hand> kCardOrder{Hand::Rock, Hand::Scissors, Hand::Paper};
// For two players, by Side: the places of their keys, in the order of the cards.
inline constexpr std::array<std::string_view, 2> kKeysOfTwo{"asd", "jkl"};

// In a row, or in a column if `area` is tall.
void draw_hand_cards(Ui& ui, Rect area, const Table& table, Side side,
                     const std::function<void(Hand, Side)>& on_choose);

}  // namespace madang::mukjjippa
