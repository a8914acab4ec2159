// Keeps the second half of a double tap from acting on whatever the first half brought up.
#pragma once

#include <functional>
#include <string>

#include "engine/app/input.hpp"
#include "engine/core/clock.hpp"

namespace madang {

class TouchGuard {
public:
    // Names what lies at a point, differently from anything else that ever does.
    using Target = std::function<std::string(Vec2)>;

    // No tap, and no second click, counts until a moment after this.
    void hold_past(Instant moment) { held_until_ = moment + kDoubleTap; }
    // For a choice that a quick hand means to take with its next tap.
    void expect_another() { last_ = {}; }
    // Sees every event, and keeps back all of a touch that it refuses.
    [[nodiscard]] bool refuses(const Event& event, Instant now, const Target& target_at);

private:
    static constexpr Duration kDoubleTap = 450ms;

    struct Tap {
        Vec2 position = kNowhere;
        Instant time;
        std::string target;
    };

    Tap last_;
    Instant held_until_;
    bool refusing_ = false;
};

}  // namespace madang
