// A call that the player is putting together, by keys or by buttons.
#pragma once

#include <cstdint>
#include <optional>

#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

// In the order in which a call is read.
enum class Lamp : std::uint8_t { Ball, Strike };

constexpr int lit(Call call, Lamp lamp) {
    return lamp == Lamp::Strike ? call.strikes : call.balls;
}

class CallEntry {
public:
    // Nothing until a number is given, so that a stray Enter makes no call.
    [[nodiscard]] std::optional<Call> call() const { return call_; }
    // Where the next typed number goes: balls and strikes take turns.
    [[nodiscard]] Lamp next() const { return next_; }

    void set(Lamp lamp, int count) {
        Call call = call_.value_or(Call());
        (lamp == Lamp::Strike ? call.strikes : call.balls) = count;
        call_ = call;
        next_ = lamp == Lamp::Strike ? Lamp::Ball : Lamp::Strike;
    }

private:
    std::optional<Call> call_;
    Lamp next_ = Lamp::Ball;
};

}  // namespace madang::baseball
