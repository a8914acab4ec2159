// A move chosen during the opponent's turn, to be played at once if it turns out to be legal.
#pragma once

#include <optional>
#include <string_view>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

struct Premove {
    Square from;
    Square to;
    PieceType promotion = PieceType::Queen;  // If it comes to that.

    bool operator==(const Premove&) const = default;
};

// Where the piece might go after the reply. Anything in its way may move or be taken by then.
Bitboard premove_targets(const Position& position, Square from);

// A move typed while the other side is to move in `position`; it must be playable already.
std::optional<Premove> parse_premove(const Position& position, std::string_view text);

std::optional<Move> resolve(Premove premove, const Position& position);

}  // namespace madang::chess
