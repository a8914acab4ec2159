// The letters that every chess notation shares: squares and pieces.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/chess/rules/types.hpp"

namespace madang::chess {

inline constexpr std::string_view kPieceLetters = "PNBRQK";

constexpr char ascii_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr char ascii_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr char file_letter(Square square) {
    return static_cast<char>('a' + file_of(square));
}

constexpr char rank_digit(Square square) {
    return static_cast<char>('1' + rank_of(square));
}

inline std::string square_name(Square square) {
    return {file_letter(square), rank_digit(square)};
}

// "e4", in either case.
constexpr std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2) return std::nullopt;
    const int file = ascii_lower(text[0]) - 'a';
    const int rank = text[1] - '1';
    if (file < 0 || file > 7 || rank < 0 || rank > 7) return std::nullopt;
    return make_square(file, rank);
}

// Upper case.
constexpr char piece_letter(PieceType type) {
    return kPieceLetters[index_of(type)];
}

// Either case; PieceType::None for any other character.
constexpr PieceType piece_type_from_letter(char letter) {
    for (const PieceType type : kPieceTypes) {
        if (piece_letter(type) == ascii_upper(letter)) return type;
    }
    return PieceType::None;
}

// Upper case for White.
constexpr char fen_letter(Piece piece) {
    const char letter = piece_letter(type_of(piece));
    return color_of(piece) == Color::White ? letter : ascii_lower(letter);
}

// Piece::None for any other character.
constexpr Piece piece_from_fen_letter(char letter) {
    const PieceType type = piece_type_from_letter(letter);
    if (type == PieceType::None) return Piece::None;
    return make_piece(letter == ascii_upper(letter) ? Color::White : Color::Black, type);
}

}  // namespace madang::chess
