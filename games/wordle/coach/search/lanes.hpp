// Vector code without intrinsics. A kernel is a plain loop over the lanes of a block; it is
// compiled once for each instruction set, and the widest that the processor has is run.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/wordle/rules/word.hpp"

namespace madang::wordle {

inline constexpr std::size_t kLanes = 64;

// One byte for each of 64 guesses: a cache line, and the widest vector register.
struct alignas(kLanes) Block : std::array<std::uint8_t, kLanes> {};

constexpr std::size_t blocks_for(std::size_t lanes) {
    return (lanes + kLanes - 1) / kLanes;
}

// Sums and choices that stay one byte wide, which is what lets the compiler fill the registers.
constexpr std::uint8_t plus_if(std::uint8_t sum, bool condition, std::uint8_t amount = 1) {
    return static_cast<std::uint8_t>(sum + (condition ? amount : 0));
}

// As std::min, whose references would keep a loop from being vectorised.
template <typename Number>
constexpr Number lesser(Number first, Number second) {
    return first < second ? first : second;
}

#if defined(__x86_64__)

template <typename Kernel>
[[gnu::target("avx512bw"), gnu::flatten]] void run_with_avx512(const Kernel& kernel) {
    kernel();
}

template <typename Kernel>
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const Kernel& kernel) {
    kernel();
}

#endif

// SSE2 on x86-64 and NEON on Arm are always there, so the plain build of a kernel uses them.
template <typename Kernel>
void vectorised(const Kernel& kernel) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw")) return run_with_avx512(kernel);
    if (__builtin_cpu_supports("avx2")) return run_with_avx2(kernel);
#endif
    kernel();
}

// Sixty-four guesses laid out place by place, so that one instruction reads a letter of each.
// Five-letter words leave the last place at 0.
using WordBlock = std::array<Block, kMaxWordLength>;

constexpr std::uint8_t lane_letter(char letter) {
    return static_cast<std::uint8_t>(letter);
}

}  // namespace madang::wordle
