// The squares that each piece attacks. Sliders use "kindergarten" bitboards: one multiplication
// gathers a line's blockers into a six-bit index. The slider tables are 8 KiB, so they stay in the
// first-level cache, need no special instruction and are built by the compiler, not at launch.
#pragma once

#include "games/chess/rules/bitboard.hpp"

namespace madang::chess {

namespace detail {

// Indexed by the slider's place on its line, then by the blockers on the six inner squares.
using LineAttacks = std::array<std::array<Bitboard, 64>, 8>;

struct AttackTables {
    BySquare<Bitboard> knight;
    BySquare<Bitboard> king;
    ByColor<BySquare<Bitboard>> pawn;
    BySquare<Bitboard> diagonal;
    BySquare<Bitboard> antidiagonal;
    BySquare<Bitboard> bishop_rays;
    BySquare<Bitboard> rook_rays;
    LineAttacks across;  // The attacked files, repeated on all eight ranks.
    LineAttacks upward;  // The attacked ranks, on the a-file.
    BySquare<BySquare<Bitboard>> between;
};

extern const AttackTables kAttacks;

constexpr std::size_t file_blockers_index(Bitboard blockers_on_file_a) {
    constexpr Bitboard kDiagonalC2H7 = 0x0080402010080400;
    return (blockers_on_file_a * kDiagonalC2H7) >> 58U;
}

inline Bitboard diagonal_attacks(Square from, Bitboard line, Bitboard occupied) {
    return line & kAttacks.across[index_of(from) & 7U][((occupied & line) * file_mask(1)) >> 58U];
}

}  // namespace detail

inline Bitboard knight_attacks(Square from) {
    return detail::kAttacks.knight[from];
}

inline Bitboard king_attacks(Square from) {
    return detail::kAttacks.king[from];
}

inline Bitboard pawn_attacks(Color color, Square from) {
    return detail::kAttacks.pawn[color][from];
}

// What a whole set of pawns attacks.
constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) {
    return forward(color, west(pawns) | east(pawns));
}

// The line through a square that runs like a1-h8.
inline Bitboard diagonal(Square square) {
    return detail::kAttacks.diagonal[square];
}

// The line through a square that runs like a8-h1.
inline Bitboard antidiagonal(Square square) {
    return detail::kAttacks.antidiagonal[square];
}

// A bishop's attacks on an empty board.
inline Bitboard bishop_rays(Square from) {
    return detail::kAttacks.bishop_rays[from];
}

// A rook's attacks on an empty board.
inline Bitboard rook_rays(Square from) {
    return detail::kAttacks.rook_rays[from];
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return detail::diagonal_attacks(from, diagonal(from), occupied) |
           detail::diagonal_attacks(from, antidiagonal(from), occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const std::size_t file = index_of(from) & 7U;
    const std::size_t rank = index_of(from) >> 3U;
    const std::size_t on_rank = (occupied >> ((8 * rank) + 1)) & 63U;
    const std::size_t on_file = detail::file_blockers_index((occupied >> file) & kFileA);
    return (detail::kAttacks.across[file][on_rank] & (kRank1 << (8 * rank))) |
           (detail::kAttacks.upward[rank][on_file] << file);
}

inline Bitboard queen_attacks(Square from, Bitboard occupied) {
    return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
    switch (type_of(piece)) {
    case PieceType::Pawn: return pawn_attacks(color_of(piece), from);
    case PieceType::Knight: return knight_attacks(from);
    case PieceType::Bishop: return bishop_attacks(from, occupied);
    case PieceType::Rook: return rook_attacks(from, occupied);
    case PieceType::Queen: return queen_attacks(from, occupied);
    case PieceType::King: return king_attacks(from);
    case PieceType::None: break;
    }
    return 0;
}

// The squares strictly between two squares on one line; empty when they share no line.
inline Bitboard between(Square a, Square b) {
    return detail::kAttacks.between[a][b];
}

// The whole line, edge to edge, through two different squares; empty when there is none.
inline Bitboard line_through(Square a, Square b) {
    if (file_of(a) == file_of(b)) return file_mask(file_of(a));
    if (rank_of(a) == rank_of(b)) return rank_mask(rank_of(a));
    if (contains(diagonal(a), b)) return diagonal(a);
    return contains(antidiagonal(a), b) ? antidiagonal(a) : 0;
}

}  // namespace madang::chess
