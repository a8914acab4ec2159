#pragma once

#include <string>

#include "engine/app/input.hpp"
#include "engine/platform/outline.hpp"

namespace madang {

struct Frame;

// A screenful, or an overlay on one. Games derive from Screen, which adds controls and focus.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    virtual void render(Frame& frame) = 0;
    // An event that an overlay returns false for goes to the scene under it.
    virtual bool handle(const Event& event) = 0;
    // From a screen reader, about an item of the outline that the scene has just given.
    virtual void obey(const platform::OutlineRequest& /*request*/) {}
    // Names what a finger would press there.
    [[nodiscard]] virtual std::string target_at(Vec2 /*point*/) const { return {}; }
    // Before each frame, on every visible scene: the place for what time alone changes.
    virtual void update() {}

    // The scene came into view, or left it: covered by a whole scene, closed, or the program ends.
    virtual void on_show() {}
    virtual void on_hide() {}

    // The scene under an overlay stays visible.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    [[nodiscard]] virtual bool is_game() const { return false; }
    // If so, news that can wait does not interrupt play.
    [[nodiscard]] virtual bool shows_ended_game() const { return false; }
    // For the window's title bar.
    [[nodiscard]] virtual std::string title() const { return {}; }
};

}  // namespace madang
