// A call that the player is putting together, by keys or by buttons.
#pragma once

#include <cstdint>

#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

enum class Lamp : std::uint8_t { Strike, Ball };

constexpr int lit(Call call, Lamp lamp) {
    return lamp == Lamp::Strike ? call.strikes : call.balls;
}

class CallEntry {
public:
    [[nodiscard]] Call call() const { return call_; }
    // Where the next typed number goes: strikes and balls take turns.
    [[nodiscard]] Lamp next() const { return next_; }

    void set(Lamp lamp, int count) {
        (lamp == Lamp::Strike ? call_.strikes : call_.balls) = count;
        next_ = lamp == Lamp::Strike ? Lamp::Ball : Lamp::Strike;
    }

private:
    Call call_;
    Lamp next_ = Lamp::Strike;
};

}  // namespace madang::baseball
