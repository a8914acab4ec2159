// The standard distributions differ between libraries, so `--seed` gets its own: SplitMix64.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace madang {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    // Uniform in [0, bound); `bound` is positive.
    template <class Int>
    constexpr Int below(Int bound) {
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased = (0 - range) % range;
        std::uint64_t bits = next();
        while (bits < biased) bits = next();
        return static_cast<Int>(bits % range);
    }

    // Uniform in [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (auto left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    // An independent stream, for example for a job.
    constexpr Random split() { return Random(next()); }

private:
    std::uint64_t state_;
};

// A seed from the operating system.
std::uint64_t fresh_seed();

}  // namespace madang
