// Keeps a browser's address and history in step with the screens that are open.
#pragma once

#include "engine/platform/history.hpp"
#include "games/launcher/menu/menu_screen.hpp"

namespace madang::launcher {

class Trail {
public:
    Trail(SceneStack& scenes, MenuScreen& menu) : scenes_(scenes), menu_(menu) {}

    // Before and after each frame.
    void follow();
    void report();

private:
    // As near as it can: a screen that was opened from a game cannot be opened again from here.
    void go_to(const platform::Place& wanted);
    [[nodiscard]] platform::Place place() const;

    SceneStack& scenes_;
    MenuScreen& menu_;
    std::optional<platform::Place> reported_;
};

}  // namespace madang::launcher
