// Moves as engines write them: "e2e4", "e7e8q", and "0000" for a pass.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

// Castling is "e1g1" in standard chess and king-takes-rook, "e1h1", in Chess960.
std::string to_uci(Move move, Variant variant);

// The legal move with that text. Standard chess accepts both forms of castling.
std::optional<Move> parse_uci(const Position& position, std::string_view text);

}  // namespace madang::chess
