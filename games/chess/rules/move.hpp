// A move in sixteen bits, and a list of moves that never allocates.
#pragma once

#include <algorithm>
#include <cstdint>

#include "games/chess/rules/types.hpp"

namespace madang::chess {

enum class MoveKind : std::uint8_t { Normal, Promotion, EnPassant, Castling };

// Castling is stored as the king moving onto its own rook, which is unambiguous in Chess960.
// `Move{}` is no move; in a game record it stands for a pass (a null move).
class Move {
public:
    Move() = default;
    constexpr Move(Square from, Square to, MoveKind kind = MoveKind::Normal)
        : bits_(static_cast<std::uint16_t>(index_of(from) | index_of(to) << 6U |
                                           index_of(kind) << 12U)) {}

    static constexpr Move promoting(Square from, Square to, PieceType type) {
        const std::size_t choice = index_of(type) - index_of(PieceType::Knight);
        const Move plain(from, to, MoveKind::Promotion);
        return from_bits(static_cast<std::uint16_t>(plain.bits_ | choice << 14U));
    }

    static constexpr Move from_bits(std::uint16_t bits) {
        Move move{};
        move.bits_ = bits;
        return move;
    }

    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool is_null() const { return bits_ == 0; }
    [[nodiscard]] constexpr Square from() const { return static_cast<Square>(field(0, 63)); }
    [[nodiscard]] constexpr Square to() const { return static_cast<Square>(field(6, 63)); }
    [[nodiscard]] constexpr MoveKind kind() const { return static_cast<MoveKind>(field(12, 3)); }

    // PieceType::None unless this is a promotion.
    [[nodiscard]] constexpr PieceType promotion() const {
        if (kind() != MoveKind::Promotion) return PieceType::None;
        return static_cast<PieceType>(field(14, 3) + index_of(PieceType::Knight));
    }

    // Only for castling.
    [[nodiscard]] constexpr CastlingSide castling_side() const {
        return to() > from() ? CastlingSide::King : CastlingSide::Queen;
    }

    // Where the moving piece lands: `to()`, except that a castling king ends on the c- or g-file.
    [[nodiscard]] constexpr Square destination() const {
        if (kind() != MoveKind::Castling) return to();
        return make_square(castling_side() == CastlingSide::King ? 6 : 2, rank_of(from()));
    }

    // Only for castling.
    [[nodiscard]] constexpr Square rook_destination() const {
        return make_square(castling_side() == CastlingSide::King ? 5 : 3, rank_of(from()));
    }

    constexpr bool operator==(const Move&) const = default;

private:
    [[nodiscard]] constexpr unsigned field(unsigned shift, unsigned mask) const {
        return (unsigned{bits_} >> shift) & mask;
    }

    std::uint16_t bits_;  // No initialiser, so that a MoveList costs nothing to create.
};

// A real game has at most 218 moves in a position; a composed one can have a few more.
inline constexpr std::size_t kMaxMoves = 288;

class MoveList {
public:
    void push_back(Move move) {
        assert(size_ < kMaxMoves);
        moves_[size_++] = move;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Move move) const {
        return std::find(begin(), end(), move) != end();
    }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
    [[nodiscard]] Move* begin() { return moves_.data(); }
    [[nodiscard]] Move* end() { return moves_.data() + size_; }
    Move operator[](std::size_t index) const { return moves_[index]; }
    Move& operator[](std::size_t index) { return moves_[index]; }

private:
    std::array<Move, kMaxMoves> moves_;
    std::size_t size_ = 0;
};

}  // namespace madang::chess
