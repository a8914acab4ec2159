// Counts the move sequences of a given length: the standard test of a move generator.
#pragma once

#include <cstdint>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// One thread, no hash table. The last ply is counted without being played.
std::uint64_t perft(const Position& position, int depth);

}  // namespace madang::chess
