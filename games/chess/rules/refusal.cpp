#include "games/chess/rules/refusal.hpp"

#include <cstdlib>
#include <optional>

#include "games/chess/rules/generator.hpp"

namespace madang::chess {
namespace {

using Kind = Refusal::Kind;

std::optional<CastlingSide> castling_meant(const Position& position, Square from, Square to) {
    const Color us = position.turn();
    if (from != position.board().king(us) || ((bit(from) | bit(to)) & ~back_rank(us)) != 0) {
        return std::nullopt;
    }
    const CastlingSide toward = to > from ? CastlingSide::King : CastlingSide::Queen;
    if (contains(position.castling_rooks(), to)) return toward;
    const bool at_home =
        position.variant() == Variant::Chess960 || from == relative_square(us, Square::E1);
    const bool leaps = std::abs(file_of(to) - file_of(from)) > 1;
    const bool lands = to == Move(from, to, MoveKind::Castling).destination();
    if (at_home && leaps && lands) return toward;
    return std::nullopt;
}

// A position keeps no en passant square that cannot be used, so this goes by the look of the board.
bool is_pinned_en_passant(const Position& position, Square from, Square to) {
    const Color us = position.turn();
    return position.halfmove_clock() == 0 && relative_rank(us, rank_of(to)) == 5 &&
           position.at(to - pawn_step(us)) == make_piece(opposite(us), PieceType::Pawn) &&
           !contains(position.en_passant_capturers(to), from);
}

std::optional<Kind> pawn_fault(const Position& position, Square from, Square to) {
    const Color us = position.turn();
    if (contains(pawn_attacks(us, from), to)) {
        if (position.at(to) != Piece::None || to == position.en_passant()) return std::nullopt;
        return is_pinned_en_passant(position, from, to) ? Kind::KingInCheck : Kind::PawnDiagonal;
    }
    const int steps = relative_rank(us, rank_of(to)) - relative_rank(us, rank_of(from));
    if (file_of(from) != file_of(to) || steps < 1 || steps > 2) return Kind::WrongShape;
    if (steps == 2 && relative_rank(us, rank_of(from)) != 1) return Kind::PawnDoubleStep;
    if (((between(from, to) | bit(to)) & position.board().occupied()) != 0) return Kind::Blocked;
    return std::nullopt;
}

std::optional<Kind> movement_fault(const Position& position, Square from, Square to) {
    const Board& board = position.board();
    if (contains(board.pieces(position.turn()), to)) return Kind::OwnPieceOnTarget;
    if (type_of(board.at(from)) == PieceType::Pawn) return pawn_fault(position, from, to);
    if (!contains(attacks(board.at(from), from, 0), to)) return Kind::WrongShape;
    if ((between(from, to) & board.occupied()) != 0) return Kind::Blocked;
    return std::nullopt;
}

}  // namespace

tl::expected<Move, Refusal> find_move(const Position& position, Square from, Square to,
                                      PieceType promotion) {
    if (from == Square::None || to == Square::None) return tl::unexpected(Refusal{Kind::OffBoard});
    const PieceType piece = type_of(position.at(from));
    const auto refuse = [&](Kind kind) { return tl::unexpected(Refusal{kind, from, to, piece}); };
    if (piece == PieceType::None) return refuse(Kind::NoPiece);
    if (from == to) return refuse(Kind::SameSquare);
    if (color_of(position.at(from)) != position.turn()) return refuse(Kind::OpponentsPiece);
    if (const auto side = castling_meant(position, from, to)) return find_castling(position, *side);
    if (const auto fault = movement_fault(position, from, to)) return refuse(*fault);

    if (piece == PieceType::Pawn && contains(kRank1 | kRank8, to)) {
        if (!is_legal(position, Move::promoting(from, to, PieceType::Queen))) {
            return refuse(Kind::KingInCheck);
        }
        if (std::ranges::count(kPromotionTypes, promotion) == 0)
            return refuse(Kind::NeedsPromotion);
        return Move::promoting(from, to, promotion);
    }
    if (promotion != PieceType::None) return refuse(Kind::CannotPromote);
    const bool in_passing = piece == PieceType::Pawn && to == position.en_passant();
    const Move move(from, to, in_passing ? MoveKind::EnPassant : MoveKind::Normal);
    if (!is_legal(position, move)) return refuse(Kind::KingInCheck);
    return move;
}

tl::expected<Move, Refusal> find_castling(const Position& position, CastlingSide side) {
    const Square king = position.board().king(position.turn());
    const Square rook = position.castling_rook(position.turn(), side);
    const auto refuse = [&](Kind kind) {
        return tl::unexpected(Refusal{kind, king, rook, PieceType::King});
    };
    if (rook == Square::None) return refuse(Kind::NoCastlingRight);
    const Move move(king, rook, MoveKind::Castling);
    if ((castling_path(move) & position.board().occupied()) != 0) return refuse(Kind::Blocked);
    if (position.in_check()) return refuse(Kind::CastlingOutOfCheck);
    if (!is_legal(position, move)) return refuse(Kind::CastlingThroughCheck);
    return move;
}

Bitboard legal_targets(const Position& position, Square from) {
    Bitboard targets = 0;
    for (const Square to : Squares(kAllSquares)) {
        const auto move = find_move(position, from, to);
        if (move || move.error().kind == Kind::NeedsPromotion) targets |= bit(to);
    }
    return targets;
}

}  // namespace madang::chess
