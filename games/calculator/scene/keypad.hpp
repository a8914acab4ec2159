#pragma once

#include "engine/ui/ui.hpp"

namespace madang::calculator {

struct KeypadActions {
    std::function<void(std::string_view text)> type;
    Action erase;
    Action clear;
    Action enter;
};

// With `decimals`, one key shares its place with a point.
void draw_keypad(Ui& ui, Rect area, bool decimals, const KeypadActions& actions);

}  // namespace madang::calculator
