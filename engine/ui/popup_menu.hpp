#pragma once

#include <vector>

#include "engine/ui/ui.hpp"

namespace madang {

struct MenuItem {
    std::string id;
    std::string label;
    // Shown softly on the right: "Ctrl+N".
    std::string shortcut;
    bool enabled = true;
    bool checked = false;
    bool divider_above = false;
    Action on_press;
};

// A list of actions next to `anchor`, which is a button or the point of a right click.
void show_menu(Context& context, Rect anchor, std::vector<MenuItem> items);

}  // namespace madang
