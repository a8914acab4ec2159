#include "games/chess/notation/uci.hpp"

#include "games/chess/notation/symbols.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {

std::string to_uci(Move move, Variant variant) {
    if (move.is_null()) return "0000";
    const Square to = variant == Variant::Chess960 ? move.to() : move.destination();
    std::string text = square_name(move.from()) + square_name(to);
    if (move.kind() == MoveKind::Promotion) text += ascii_lower(piece_letter(move.promotion()));
    return text;
}

std::optional<Move> parse_uci(const Position& position, std::string_view text) {
    const auto from = parse_square(text.substr(0, 2));
    for (const Move move : legal_moves(position)) {
        if (move.from() != from) continue;
        if (text == to_uci(move, position.variant()) || text == to_uci(move, Variant::Chess960)) {
            return move;
        }
    }
    return std::nullopt;
}

}  // namespace madang::chess
