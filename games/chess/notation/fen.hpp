// Forsyth-Edwards Notation, with the X-FEN and Shredder forms of Chess960 castling rights.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "games/chess/rules/position.hpp"

namespace madang::chess {

inline constexpr std::string_view kStartFen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

struct FenError {
    enum class Kind : std::uint8_t {
        Empty,
        RankCount,
        RankLength,
        BadPiece,
        BadTurn,
        BadCastling,
        BadEnPassant,
        BadCounter,
        ExtraText,
        Unplayable,
    };

    Kind kind;
    std::string text;    // The part at fault.
    SetupError fault{};  // Only for Unplayable.
};

// Whether a word is meant as the board of a FEN, rightly written or not.
bool looks_like_fen(std::string_view word);

// Fields after the board may be left out, and EPD operations may follow in place of the counters.
// A Chess960 start position, or castling files that only Chess960 allows, select that variant.
tl::expected<Setup, FenError> parse_setup(std::string_view fen,
                                          Variant variant = Variant::Standard);

// The same, but the position must also be playable.
tl::expected<Position, FenError> parse_fen(std::string_view fen,
                                           Variant variant = Variant::Standard);

std::string to_fen(const Setup& setup);
std::string to_fen(const Position& position);

}  // namespace madang::chess
