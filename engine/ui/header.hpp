// The bar across the top of every screen but the menu.
#pragma once

#include "engine/ui/widgets.hpp"

namespace madang {

struct Header {
    std::string title;
    // Left out when the window has no room for it.
    std::string subtitle;
    std::optional<Tabs> tabs;
    // On the right. One with both a label and an icon shows the icon only in a compact window.
    std::vector<Button> actions;
};

// The back button's id is "back". Returns the rest of the window, inside its margins.
Rect draw_header(Ui& ui, Header header, Action on_back);

}  // namespace madang
