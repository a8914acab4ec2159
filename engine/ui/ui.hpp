// What a screen and its views draw with.
#pragma once

#include <functional>

#include "engine/app/context.hpp"
#include "engine/app/frame.hpp"
#include "engine/ui/control.hpp"

namespace madang {

class ControlSet;
class Ui;

// Content of any height: it cuts what it needs off the top of `flow`. It may be run once to be
// measured and again to be drawn.
using Body = std::function<void(Ui& ui, Rect& flow)>;

class Ui {
public:
    // Narrower than this, a side panel becomes a drawer.
    static constexpr float kCompactWidth = 880;

    Ui(Context& services, Frame& frame, ControlSet& controls)
        : context(services),
          canvas(frame.canvas),
          theme(frame.theme),
          frame_(frame),
          controls_(controls) {}

    Context& context;
    Canvas& canvas;
    const Theme& theme;

    // The whole window, at least 640 by 560 points.
    [[nodiscard]] Rect bounds() const { return canvas.bounds(); }
    [[nodiscard]] bool compact() const { return bounds().w < kCompactWidth; }
    [[nodiscard]] Vec2 pointer() const { return frame_.pointer; }
    [[nodiscard]] Language language() const { return context.language(); }
    template <class... Args>
    [[nodiscard]] std::string tr(Phrase phrase, const Args&... args) const {
        return context.tr(phrase, args...);
    }

    // Later controls lie over earlier ones, and follow them in the Tab order.
    ControlState control(Control control);
    [[nodiscard]] const ControlSet& controls() const { return controls_; }

    [[nodiscard]] Instant now() const { return frame_.now; }
    // From 0 to 1, and 1 at once under "reduce motion". Frames keep coming until it is 1.
    float progress(const Tween& tween) { return frame_.progress(tween); }
    // Asks for the next frame, for motion that is no tween.
    void keep_moving() { frame_.requests.move_at(now()); }
    // Asks for a frame when a clock's picture next changes.
    void redraw_in(Duration wait) { frame_.requests.tick_at(now() + wait); }
    void redraw_at_midnight() { redraw_in(context.clock.until_midnight()); }

    // The height that `body` takes at this width. Nothing is drawn.
    float measure(float width, const Body& body);
    // Draws `body` down from the top of `area`, however far it goes.
    void flow(Rect area, const Body& body);

private:
    static constexpr float kEndless = 1e7F;

    Frame& frame_;
    ControlSet& controls_;
};

}  // namespace madang
