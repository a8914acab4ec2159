// Standard Algebraic Notation: written strictly, read as people really write and type it.
#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "games/chess/rules/refusal.hpp"

namespace madang::chess {

struct MoveError {
    // From the least telling to the most.
    enum class Kind : std::uint8_t { Unreadable, NoSuchMove, Refused, Ambiguous, ForeignLetter };

    Kind kind = Kind::Unreadable;
    std::string text;  // What was written, cut short if long.
    // Refused: the reason. NoSuchMove: only `piece` and `to` are set.
    Refusal refusal{};
    std::vector<std::string> candidates;  // Ambiguous: the moves it could mean, in SAN.

    // The pawn's squares are in `refusal`; ask for the piece and call find_move.
    [[nodiscard]] bool needs_promotion() const {
        return kind == Kind::Refused && refusal.kind == Refusal::Kind::NeedsPromotion;
    }
};

// The move must be legal, or `Move{}`, which is written "--".
std::string to_san(const Position& position, Move move);

// "12." before a white move and "12..." before a black one.
std::string move_number_label(const Position& position);

// "12... Nf6 13. e5": a line of legal moves with its move numbers.
std::string to_san_line(Position position, const std::vector<Move>& moves);

// Reads SAN, long algebraic and UCI in any letter case, with figurines, "0-0", needless
// disambiguation and missing or wrong marks for capture and check. A leading "b" is the pawn's
// file if that is legal and otherwise the bishop; a leading "B" the other way round. Piece letters
// are English: "Sf3" is refused, and so is "Dxe5" where it could be the queen as well as the pawn.
tl::expected<Move, MoveError> parse_move(const Position& position, std::string_view text);

}  // namespace madang::chess
