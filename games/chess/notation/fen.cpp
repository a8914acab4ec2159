#include "games/chess/notation/fen.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

using FenFault = FenError::Kind;
using FenStep = tl::expected<void, FenError>;

constexpr int kMaxCounter = 1'000'000;

tl::unexpected<FenError> fen_failure(FenFault kind, std::string_view text) {
    return tl::unexpected(FenError{kind, printable(text)});
}

Color color_of_letter(char letter) {
    return letter == ascii_upper(letter) ? Color::White : Color::Black;
}

FenStep read_rank(std::string_view text, int rank, Board& board) {
    int file = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '9') {
            file += letter - '0';
        } else {
            const Piece piece = piece_from_fen_letter(letter);
            if (piece == Piece::None) return fen_failure(FenFault::BadPiece, text);
            if (file < 8) board.add(make_square(file, rank), piece);
            ++file;
        }
        if (file > 8) break;
    }
    if (file != 8) return fen_failure(FenFault::RankLength, text);
    return {};
}

FenStep read_board(std::string_view text, Board& board) {
    if (text.empty()) return fen_failure(FenFault::Empty, text);
    if (text.ends_with('/')) text.remove_suffix(1);
    if (std::ranges::count(text, '/') != 7) return fen_failure(FenFault::RankCount, text);
    for (int rank = 7; rank >= 0; --rank) {
        if (auto read = read_rank(take_until(text, '/'), rank, board); !read) return read;
    }
    return {};
}

FenStep read_turn(std::string_view text, Setup& setup) {
    if (text == "b" || text == "B") {
        setup.turn = Color::Black;
    } else if (!text.empty() && text != "w" && text != "W") {
        return fen_failure(FenFault::BadTurn, text);
    }
    return {};
}

bool is_file_letter(char letter) {
    return ascii_lower(letter) >= 'a' && ascii_lower(letter) <= 'h';
}

// Square::None when the board has no such rook.
Square rook_named(char letter, const Setup& setup) {
    const Color color = color_of_letter(letter);
    if (is_file_letter(letter)) {
        return make_square(ascii_lower(letter) - 'a', relative_rank(color, 0));
    }
    const auto side = ascii_lower(letter) == 'k' ? CastlingSide::King : CastlingSide::Queen;
    return castling_candidate(setup, color, side);
}

Bitboard rights_in(Variant variant, std::string_view letters, Setup setup) {
    setup.variant = variant;
    for (const char letter : letters) {
        const Square rook = rook_named(letter, setup);
        if (rook != Square::None) setup.castling_rooks |= bit(rook);
    }
    return possible_castling_rooks(setup);
}

// "KQkq" or "HAha" beside a misplaced king is usually a right that someone forgot to remove.
bool implies_chess960(std::string_view letters, const Setup& setup) {
    const Bitboard rights = rights_in(Variant::Chess960, letters, setup);
    if (rights == rights_in(Variant::Standard, letters, setup)) return false;
    const auto has = [&](std::string_view any) {
        return letters.find_first_of(any) != std::string_view::npos;
    };
    const auto king_file = [&](Color color) {
        return file_of(lowest(setup.board.pieces(color, PieceType::King)));
    };
    // Kings that have not moved face each other.
    const bool facing = (rights & kRank1) == 0 || (rights & kRank8) == 0 ||
                        king_file(Color::White) == king_file(Color::Black);
    std::string inner(letters);
    std::erase_if(inner, [](char c) { return ascii_lower(c) < 'b' || ascii_lower(c) > 'g'; });
    if (rights_in(Variant::Chess960, inner, setup) != 0) return facing || !has("KQkq");
    if (count(rights) != std::ssize(letters)) return false;
    const bool unmoved = setup.board.occupied() == standard_setup().board.occupied();
    return (unmoved && count(rights) == 4) || (facing && has("AHah"));
}

FenStep read_castling(std::string_view text, Setup& setup) {
    if (text.empty() || text == "-") return {};
    if (text.size() > 4 ||
        text.find_first_not_of("KQkqABCDEFGHabcdefgh") != std::string_view::npos) {
        return fen_failure(FenFault::BadCastling, text);
    }
    if (implies_chess960(text, setup)) setup.variant = Variant::Chess960;
    setup.castling_rooks = rights_in(setup.variant, text, setup);
    return {};
}

FenStep read_en_passant(std::string_view text, Setup& setup) {
    if (text.empty() || text == "-") return {};
    const auto square = parse_square(text);
    if (!square) return fen_failure(FenFault::BadEnPassant, text);
    setup.en_passant = *square;
    return {};
}

FenStep read_counter(std::string_view text, int least, int& counter) {
    if (text.empty() || text == "-") return {};
    const auto value = parse_number(text, 0, kMaxCounter);
    if (!value) return fen_failure(FenFault::BadCounter, text);
    counter = std::max(*value, least);
    return {};
}

FenStep read_counters(std::string_view text, Setup& setup) {
    const std::size_t semicolon = text.find(';');
    text = text.substr(0, semicolon);
    const std::string_view first = take_word(text);
    const bool is_epd =
        semicolon != std::string_view::npos && !first.empty() && !is_digit(first[0]);
    if (is_epd) return {};
    if (auto read = read_counter(first, 0, setup.halfmove_clock); !read) return read;
    if (auto read = read_counter(take_word(text), 1, setup.move_number); !read) return read;
    if (const auto extra = take_word(text); !extra.empty())
        return fen_failure(FenFault::ExtraText, extra);
    return {};
}

void write_rank(const Board& board, int rank, std::string& fen) {
    for (const Square square : Squares(rank_mask(rank))) {
        const Piece piece = board.at(square);
        if (piece != Piece::None) {
            fen += fen_letter(piece);
        } else if (!fen.empty() && is_digit(fen.back())) {
            ++fen.back();
        } else {
            fen += '1';
        }
    }
}

// X-FEN: K and Q mean the outermost rook; any other is named by its file.
std::string castling_field(const Setup& setup) {
    const Bitboard rights = possible_castling_rooks(setup);
    std::string field;
    for (const Color color : kColors) {
        for (Bitboard rooks = rights & back_rank(color); rooks != 0; rooks ^= bit(highest(rooks))) {
            const Square rook = highest(rooks);
            char letter = file_letter(rook);
            if (rook == castling_candidate(setup, color, CastlingSide::King)) letter = 'k';
            if (rook == castling_candidate(setup, color, CastlingSide::Queen)) letter = 'q';
            field += color == Color::White ? ascii_upper(letter) : letter;
        }
    }
    return field.empty() ? "-" : field;
}

}  // namespace

bool looks_like_fen(std::string_view word) {
    // More slashes than a date or a draw has, and no dot or colon as in a web address.
    return word.size() > 8 && std::ranges::count(word, '/') > 3 &&
           word.find_first_of(".:") == std::string_view::npos;
}

tl::expected<Setup, FenError> parse_setup(std::string_view fen, Variant variant) {
    const std::string plain = plain_notation(fen);
    std::string_view rest = plain;
    Setup setup;
    setup.variant = variant;
    return read_board(take_word(rest), setup.board)
        .and_then([&] { return read_turn(take_word(rest), setup); })
        .and_then([&] { return read_castling(take_word(rest), setup); })
        .and_then([&] { return read_en_passant(take_word(rest), setup); })
        .and_then([&] { return read_counters(rest, setup); })
        .map([&] { return setup; });
}

tl::expected<Position, FenError> parse_fen(std::string_view fen, Variant variant) {
    const auto setup = parse_setup(fen, variant);
    if (!setup) return tl::unexpected(setup.error());
    return Position::from(*setup).map_error(
        [](SetupError fault) { return FenError{FenFault::Unplayable, {}, fault}; });
}

std::string to_fen(const Setup& setup) {
    std::string fen;
    for (int rank = 7; rank >= 0; --rank) {
        write_rank(setup.board, rank, fen);
        fen += rank > 0 ? '/' : ' ';
    }
    fen += setup.turn == Color::White ? "w " : "b ";
    fen += castling_field(setup) + ' ';
    fen += setup.en_passant == Square::None ? "-" : square_name(setup.en_passant);
    return fen + ' ' + std::to_string(setup.halfmove_clock) + ' ' +
           std::to_string(setup.move_number);
}

std::string to_fen(const Position& position) {
    return to_fen(position.setup());
}

}  // namespace madang::chess
