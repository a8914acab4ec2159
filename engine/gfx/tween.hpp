// Animation is a function of time: a view remembers when something happened and asks the frame
// how far along it is. Nothing is stepped, so a slow frame never slows the motion.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>

#include "engine/core/clock.hpp"

namespace madang {

// One that was never started counts as finished.
struct Tween {
    std::optional<Instant> start;
    Duration length{};

    [[nodiscard]] Tween delayed(Duration delay) const {
        return {start ? std::optional(*start + delay) : std::nullopt, length};
    }
    // 0 until it starts, 1 once it has ended.
    [[nodiscard]] float at(Instant now) const {
        if (!start || now >= *start + length) return 1;
        if (now <= *start) return 0;
        return static_cast<float>((now - *start).count()) / static_cast<float>(length.count());
    }
};

// Curves over t from 0 to 1.
namespace ease {

constexpr float out_cubic(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr float in_out_cubic(float t) {
    return t < 0.5F ? 4 * t * t * t : 1 - 4 * (1 - t) * (1 - t) * (1 - t);
}

// Up to 1 and back to 0.
inline float arc(float t) {
    return t >= 1 ? 0 : std::sin(t * std::numbers::pi_v<float>);
}

// A scale that goes 0.8, 1.1, 1.
constexpr float pop(float t) {
    constexpr float kPeak = 0.4F;
    return t < kPeak ? 0.8F + 0.3F * t / kPeak : 1 + 0.1F * (1 - t) / (1 - kPeak);
}

// Swings between -1 and 1 four times, from rest to rest.
inline float shake(float t) {
    return arc(t) * std::sin(t * 8 * std::numbers::pi_v<float>);
}

}  // namespace ease
}  // namespace madang
