// The momentum of content that a finger has flicked.
#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "engine/core/clock.hpp"

namespace madang {

class Glide {
public:
    // The finger has moved the content by `distance`.
    void push(Instant now, float distance) {
        pushes_.push_back({now, distance});
        forget_before(now);
    }

    // It goes on at the speed of the last moments.
    void let_go(Instant now) {
        forget_before(now);
        float distance = 0;
        for (std::size_t i = 1; i < pushes_.size(); ++i) distance += pushes_[i].distance;
        const Duration span = pushes_.empty() ? 0ms : now - pushes_.front().at;
        left_ = span > 0ms ? distance * kEase / static_cast<float>(span.count()) : 0;
        moved_ = now;
        pushes_.clear();
    }

    void stop() { left_ = 0; }
    [[nodiscard]] bool moving() const { return std::abs(left_) > 1; }
    // Not so slow that a tap would seem to be on content at rest.
    [[nodiscard]] bool rushing() const { return std::abs(left_) > 30; }

    // How far it has gone since the last call.
    float advance(Instant now) {
        const auto passed = static_cast<float>((now - std::exchange(moved_, now)).count());
        const float step = moving() ? left_ * (1 - std::exp(-passed / kEase)) : 0;
        left_ -= step;
        return step;
    }

private:
    // In milliseconds. In this time the speed falls to 1/e of itself.
    static constexpr float kEase = 325;
    static constexpr Duration kLastMoments = 100ms;

    struct Push {
        Instant at;
        float distance = 0;
    };

    void forget_before(Instant now) {
        std::erase_if(pushes_, [now](Push push) { return push.at < now - kLastMoments; });
    }

    std::vector<Push> pushes_;
    float left_ = 0;
    Instant moved_;
};

}  // namespace madang
