// A playable position. It is small and has no history: to take a move back, keep the copy from
// before it.
#pragma once

#include <tl/expected.hpp>

#include "games/chess/rules/move.hpp"
#include "games/chess/rules/setup.hpp"

namespace madang::chess {

class Position {
public:
    // The standard start position.
    Position();

    // Impossible castling rights and an en passant square with no legal capture are dropped.
    static tl::expected<Position, SetupError> from(const Setup& setup);
    static Position chess960(int number);

    [[nodiscard]] Setup setup() const;
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] Piece at(Square square) const { return board_.at(square); }
    [[nodiscard]] Color turn() const { return turn_; }
    [[nodiscard]] Variant variant() const { return variant_; }
    [[nodiscard]] int halfmove_clock() const { return halfmove_clock_; }
    [[nodiscard]] int move_number() const { return move_number_; }

    // The squares of the rooks that may still castle.
    [[nodiscard]] Bitboard castling_rooks() const { return castling_rooks_; }
    // Square::None without that right.
    [[nodiscard]] Square castling_rook(Color color, CastlingSide side) const {
        return lowest(castling_rooks_ & back_rank(color) & wing(board_.king(color), side));
    }

    // Square::None unless a pawn can legally capture there.
    [[nodiscard]] Square en_passant() const { return en_passant_; }
    // The pawns of the side to move that can legally capture en passant on `target`.
    [[nodiscard]] Bitboard en_passant_capturers(Square target) const;

    // Equal for positions that count as the same under the repetition rule.
    [[nodiscard]] Key key() const { return key_; }
    // Depends on the pawns alone.
    [[nodiscard]] Key pawn_key() const { return pawn_key_; }

    [[nodiscard]] bool in_check() const { return checkers_ != 0; }
    [[nodiscard]] Bitboard checkers() const { return checkers_; }
    // The pieces of the side to move that are pinned to their king.
    [[nodiscard]] Bitboard pinned() const { return pinned_; }

    // PieceType::None when the move captures nothing.
    [[nodiscard]] PieceType captured_by(Move move) const {
        if (move.kind() == MoveKind::EnPassant) return PieceType::Pawn;
        return move.kind() == MoveKind::Castling ? PieceType::None : type_of(at(move.to()));
    }
    [[nodiscard]] bool is_capture(Move move) const { return captured_by(move) != PieceType::None; }

    // The move must be legal.
    void play(Move move);
    // Gives the turn away (a null move); not allowed in check.
    void pass();

    // A copy with a legal move played, or for `Move{}` with the turn passed.
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        if (move.is_null()) {
            next.pass();
        } else {
            next.play(move);
        }
        return next;
    }

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& valid_setup);

    void add(Square square, Piece piece);
    void remove(Square square);
    void castle(Move move);
    void move_piece(Move move);
    void drop_castling_rights(Bitboard rooks);
    void offer_en_passant(Square target);
    void end_turn();
    void find_checks_and_pins();

    Board board_;
    Key key_ = 0;
    Key pawn_key_ = 0;
    Bitboard castling_rooks_ = 0;
    Bitboard checkers_ = 0;
    Bitboard pinned_ = 0;
    int halfmove_clock_ = 0;
    int move_number_ = 1;
    Color turn_ = Color::White;
    Square en_passant_ = Square::None;
    Variant variant_ = Variant::Standard;
};

}  // namespace madang::chess
