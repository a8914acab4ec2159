#include "games/chess/scene/board/premove.hpp"

#include "games/chess/notation/san.hpp"

namespace madang::chess {

Bitboard premove_targets(const Position& position, Square from) {
    const Piece piece = position.at(from);
    if (piece == Piece::None) return 0;
    const Color color = color_of(piece);
    Bitboard targets = attacks(piece, from, 0);
    if (type_of(piece) == PieceType::Pawn) {
        const Bitboard ahead = forward(color, bit(from));
        targets |= ahead;
        if (relative_rank(color, rank_of(from)) == 1) targets |= forward(color, ahead);
    }
    if (type_of(piece) == PieceType::King) {
        for (const Square rook : Squares(position.castling_rooks() & back_rank(color))) {
            targets |= bit(rook) | bit(Move(from, rook, MoveKind::Castling).destination());
        }
    }
    return targets & ~bit(from);
}

std::optional<Premove> parse_premove(const Position& position, std::string_view text) {
    if (position.in_check()) return std::nullopt;
    const auto move = parse_move(position.after(Move{}), text);
    if (!move) return std::nullopt;
    return Premove{move->from(), move->to(), move->promotion()};
}

std::optional<Move> resolve(Premove premove, const Position& position) {
    for (const PieceType promotion : {PieceType::None, premove.promotion}) {
        if (const auto move = find_move(position, premove.from, premove.to, promotion))
            return *move;
    }
    return std::nullopt;
}

}  // namespace madang::chess
