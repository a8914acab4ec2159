// All time comes through a Clock, so that tests can supply their own.
#pragma once

#include <chrono>
#include <cstdint>

#include "engine/core/date.hpp"

namespace madang {

using Duration = std::chrono::milliseconds;
// A moment on the monotonic clock.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;
using namespace std::chrono_literals;

class Clock {
public:
    virtual ~Clock() = default;

    // Never jumps; for animation and chess clocks.
    [[nodiscard]] virtual Instant now() const = 0;
    // The time of day, in seconds since 1970.
    [[nodiscard]] virtual std::int64_t unix_time() const = 0;

    [[nodiscard]] Date today() const { return Date::local(unix_time()); }
    [[nodiscard]] std::chrono::seconds until_midnight() const {
        return std::chrono::seconds((today() + 1).local_start() - unix_time());
    }
};

class SystemClock final : public Clock {
public:
    [[nodiscard]] Instant now() const override {
        return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
    }
    [[nodiscard]] std::int64_t unix_time() const override {
        const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
        return std::chrono::duration_cast<std::chrono::seconds>(since_epoch).count();
    }
};

}  // namespace madang
