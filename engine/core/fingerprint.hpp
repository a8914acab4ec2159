// FNV-1a, for hashes that are saved: std::hash may differ from one build to the next.
#pragma once

#include <cstdint>
#include <string_view>

namespace madang {

inline constexpr std::uint64_t kEmptyFingerprint = 0xCBF2'9CE4'8422'2325;

// Given the fingerprint of what came `before`, it goes on from there.
constexpr std::uint64_t fingerprint_of(std::string_view bytes,
                                       std::uint64_t before = kEmptyFingerprint) {
    constexpr std::uint64_t kPrime = 0x100'0000'01B3;
    for (const char byte : bytes) before = (before ^ static_cast<unsigned char>(byte)) * kPrime;
    return before;
}

static_assert(fingerprint_of("foobar") == 0x8594'4171'F739'67E8, "saved fingerprints never change");

}  // namespace madang
