// A pitch is a guess with its call. Everything known about a secret is a list of pitches.
#pragma once

#include <span>
#include <vector>

#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

struct Pitch {
    Code guess;
    Call call;

    [[nodiscard]] bool strikes_out() const { return call.strikes == guess.size(); }
    [[nodiscard]] bool fits(const Code& secret) const { return call_for(secret, guess) == call; }
    bool operator==(const Pitch&) const = default;
};

using Pitches = std::span<const Pitch>;

// The secrets that fit every call, in ascending order. None when the calls contradict each other.
std::vector<Code> possible_secrets(Variant variant, Pitches pitches);

// The positions of the calls that `secret` would not have given.
std::vector<size_t> misfits(const Code& secret, Pitches pitches);

}  // namespace madang::baseball
