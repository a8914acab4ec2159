// The computer's pitching, at each strength.
#pragma once

#include <stop_token>

#include "games/baseball/rules/game.hpp"

namespace madang::baseball {

// It sees the calls and never the code, and is the same whenever it is asked. Nothing if no code
// fits the calls, or once `stop` is requested.
std::optional<Code> computers_pitch(const Setup& setup, Pitches pitches,
                                    const std::stop_token& stop = {});

}  // namespace madang::baseball
