// Sets of squares as 64-bit words: bit 0 is a1, bit 7 is h1, bit 63 is h8.
#pragma once

#include <bit>
#include <cstdint>

#include "games/chess/rules/types.hpp"

namespace madang::chess {

using Bitboard = std::uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kFileA = 0x0101010101010101;
inline constexpr Bitboard kFileH = 0x8080808080808080;
inline constexpr Bitboard kRank1 = 0x00000000000000FF;
inline constexpr Bitboard kRank8 = 0xFF00000000000000;
inline constexpr Bitboard kDarkSquares = 0xAA55AA55AA55AA55;

constexpr Bitboard bit(Square square) {
    assert(square != Square::None);
    return Bitboard{1} << index_of(square);
}

constexpr bool contains(Bitboard set, Square square) {
    return (set & bit(square)) != 0;
}

constexpr Bitboard file_mask(int file) {
    return kFileA << file;
}

constexpr Bitboard rank_mask(int rank) {
    return kRank1 << (8 * rank);
}

constexpr Bitboard back_rank(Color color) {
    return color == Color::White ? kRank1 : kRank8;
}

// Spelled out because on baseline x86-64 GCC makes std::popcount a library call. It recognises
// this form, and emits the single instruction wherever the target has one.
constexpr int count(Bitboard set) {
    set -= (set >> 1U) & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + ((set >> 2U) & 0x3333333333333333U);
    set = (set + (set >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
    return static_cast<int>((set * kFileA) >> 56U);
}

constexpr bool more_than_one(Bitboard set) {
    return (set & (set - 1)) != 0;
}

// Square::None for the empty set.
constexpr Square lowest(Bitboard set) {
    return static_cast<Square>(std::countr_zero(set));
}

constexpr Square highest(Bitboard set) {
    assert(set != 0);
    return static_cast<Square>(63 - std::countl_zero(set));
}

// Every square one rank nearer the opponent of `color`.
constexpr Bitboard forward(Color color, Bitboard set) {
    return color == Color::White ? set << 8U : set >> 8U;
}

constexpr Bitboard west(Bitboard set) {
    return (set & ~kFileA) >> 1U;
}

constexpr Bitboard east(Bitboard set) {
    return (set & ~kFileH) << 1U;
}

// Walks a set from a1 to h8: `for (const Square square : Squares(set))`.
class Squares {
public:
    constexpr explicit Squares(Bitboard set) : rest_(set) {}

    [[nodiscard]] constexpr Squares begin() const { return *this; }
    [[nodiscard]] static constexpr Squares end() { return Squares(0); }
    constexpr Square operator*() const { return lowest(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Squares&) const = default;

private:
    Bitboard rest_;
};

}  // namespace madang::chess
