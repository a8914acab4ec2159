#include "games/chess/rules/setup.hpp"

namespace madang::chess {
namespace {

constexpr int kMaxPawns = 8;
constexpr int kMaxPieces = 16;

// Which of the five squares left by the bishops and the queen the knights take.
constexpr std::array<std::array<int, 2>, 10> kKnightPlaces{
    {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};

void add_to_both_sides(Board& board, int file, PieceType type) {
    board.add(make_square(file, 0), make_piece(Color::White, type));
    board.add(make_square(file, 7), make_piece(Color::Black, type));
}

void add_on_free_file(Board& board, int files_to_skip, PieceType type) {
    Bitboard free = kRank1 & ~board.occupied();
    for (int skipped = 0; skipped < files_to_skip; ++skipped) free &= free - 1;
    add_to_both_sides(board, file_of(lowest(free)), type);
}

std::optional<SetupError::Kind> find_army_fault(const Board& board, Color color) {
    using enum SetupError::Kind;
    if (board.count(color, PieceType::King) == 0) return NoKing;
    if (board.count(color, PieceType::King) > 1) return SeveralKings;
    if ((board.pieces(color, PieceType::Pawn) & (kRank1 | kRank8)) != 0) return PawnOnBackRank;
    if (board.count(color, PieceType::Pawn) > kMaxPawns) return TooManyPawns;
    if (count(board.pieces(color)) > kMaxPieces) return TooManyPieces;
    return std::nullopt;
}

// The rooks on one wing that stand where the variant lets them castle from.
Bitboard eligible_rooks(const Setup& setup, Color color, CastlingSide side) {
    const Square king = lowest(setup.board.pieces(color, PieceType::King) & back_rank(color));
    if (king == Square::None) return 0;
    const Bitboard rooks = setup.board.pieces(color, PieceType::Rook) & wing(king, side);
    if (setup.variant == Variant::Chess960) return rooks;
    return king == relative_square(color, Square::E1) ? rooks & (kFileA | kFileH) : 0;
}

Square outermost(Bitboard rooks, CastlingSide side) {
    return side == CastlingSide::King && rooks != 0 ? highest(rooks) : lowest(rooks);
}

}  // namespace

Setup standard_setup() {
    Setup setup = chess960_setup(kStandardChess960Number);
    setup.variant = Variant::Standard;
    return setup;
}

Setup chess960_setup(int number) {
    assert(number >= 0 && number < kChess960Count);
    Setup setup;
    Board& board = setup.board;
    add_to_both_sides(board, (number % 4 * 2) + 1, PieceType::Bishop);
    add_to_both_sides(board, number / 4 % 4 * 2, PieceType::Bishop);
    add_on_free_file(board, number / 16 % 6, PieceType::Queen);
    const auto [left_knight, right_knight] = kKnightPlaces[static_cast<std::size_t>(number / 96)];
    add_on_free_file(board, right_knight, PieceType::Knight);
    add_on_free_file(board, left_knight, PieceType::Knight);
    for (const PieceType type : {PieceType::Rook, PieceType::King, PieceType::Rook}) {
        add_on_free_file(board, 0, type);
    }
    for (int file = 0; file < 8; ++file) {
        board.add(make_square(file, 1), Piece::WhitePawn);
        board.add(make_square(file, 6), Piece::BlackPawn);
    }
    setup.castling_rooks = board.pieces(PieceType::Rook);
    setup.variant = Variant::Chess960;
    return setup;
}

std::optional<SetupError> find_fault(const Setup& setup) {
    for (const Color color : kColors) {
        if (const auto kind = find_army_fault(setup.board, color)) return SetupError{*kind, color};
    }
    const Color waiting = opposite(setup.turn);
    if (setup.board.attackers(setup.board.king(waiting), setup.turn) != 0) {
        return SetupError{SetupError::Kind::WaitingSideInCheck, waiting};
    }
    return std::nullopt;
}

Square castling_candidate(const Setup& setup, Color color, CastlingSide side) {
    return outermost(eligible_rooks(setup, color, side), side);
}

Bitboard possible_castling_rooks(const Setup& setup) {
    Bitboard possible = 0;
    for (const Color color : kColors) {
        for (const CastlingSide side : kCastlingSides) {
            const Bitboard rooks = eligible_rooks(setup, color, side) & setup.castling_rooks;
            if (rooks != 0) possible |= bit(outermost(rooks, side));
        }
    }
    return possible;
}

}  // namespace madang::chess
