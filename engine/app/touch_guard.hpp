// Keeps the second half of a double tap from acting on whatever the first half brought up.
#pragma once

#include <functional>

#include "engine/app/input.hpp"
#include "engine/core/clock.hpp"

namespace madang {

class TouchGuard {
public:
    // Names what lies at a point, differently from anything else that ever does.
    using TargetAt = std::function<Target(Vec2)>;

    // No tap counts until a moment after this.
    void hold_past(Instant moment) { held_until_ = moment + kDoubleTap; }
    // Sees every event, and keeps back all of a touch that it refuses.
    [[nodiscard]] bool refuses(const Event& event, Instant now, const TargetAt& target_at);

private:
    static constexpr Duration kDoubleTap = 450ms;

    struct Tap {
        Vec2 position = kNowhere;
        Instant time;
        Target target;
    };

    Tap last_;
    Instant held_until_;
    bool refusing_ = false;
};

}  // namespace madang
