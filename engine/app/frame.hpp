// One pass over the scenes. They draw on its canvas and say when the next pass is needed; if none
// does, the loop sleeps until there is input.
#pragma once

#include <optional>

#include "engine/core/clock.hpp"
#include "engine/gfx/canvas.hpp"
#include "engine/gfx/theme.hpp"
#include "engine/gfx/tween.hpp"
#include "engine/platform/outline.hpp"

namespace madang {

enum class Cursor : std::uint8_t { Arrow, Hand, Text };

// What the scenes ask of the loop.
struct FrameRequests {
    // When motion next needs a frame. A picture is settled when this is empty.
    std::optional<Instant> motion;
    // When a clock or a caret next changes.
    std::optional<Instant> tick;
    Cursor cursor = Cursor::Arrow;
    // Where free text is being typed; input methods are off everywhere else.
    std::optional<Rect> text_input;

    void move_at(Instant when) { motion = std::min(when, motion.value_or(when)); }
    void tick_at(Instant when) { tick = std::min(when, tick.value_or(when)); }
};

struct Frame {
    Canvas& canvas;
    const Theme& theme;
    Instant now;
    bool reduce_motion = false;
    Vec2 pointer;
    // The last thing used was the mouse, so no focus ring is wanted.
    bool pointer_in_use = false;
    // The scene being drawn is the one that gets input.
    bool on_top = false;
    FrameRequests requests;
    // The last thing used was a finger.
    bool touch = false;
    // If there is one, the scene on top describes itself in it.
    platform::Outline* outline = nullptr;
    // What a toast must not cover.
    Rect kept_clear{};

    // From 0 to 1. Asking keeps frames coming until it is 1.
    float progress(const Tween& tween) {
        const float t = reduce_motion ? 1 : tween.at(now);
        if (t < 1) requests.move_at(std::max(now, *tween.start));
        return t;
    }
};

}  // namespace madang
