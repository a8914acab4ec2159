#include "games/chess/notation/san.hpp"

#include <optional>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

using MoveFault = MoveError::Kind;
using Reading = tl::expected<Move, MoveError>;

constexpr std::size_t kLongestMove = 64;

// What a written move says, before it is compared with the position.
struct Pattern {
    PieceType piece = PieceType::None;  // None: whatever stands on the one source square.
    Bitboard sources = kAllSquares;
    Square to = Square::None;
    PieceType promotion = PieceType::None;
};

std::string disambiguation(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece piece = board.at(move.from());
    const Bitboard twins = board.pieces(position.turn(), type_of(piece)) ^ bit(move.from());
    Bitboard rivals = 0;
    for (const Square from : Squares(twins & attacks(piece, move.to(), board.occupied()))) {
        if (is_legal(position, Move(from, move.to()))) rivals |= bit(from);
    }
    if (rivals == 0) return {};
    if ((rivals & file_mask(file_of(move.from()))) == 0) return {file_letter(move.from())};
    if ((rivals & rank_mask(rank_of(move.from()))) == 0) return {rank_digit(move.from())};
    return square_name(move.from());
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.kind() == MoveKind::Castling) {
        return move.castling_side() == CastlingSide::King ? "O-O" : "O-O-O";
    }
    std::string san;
    if (const PieceType type = type_of(position.at(move.from())); type != PieceType::Pawn) {
        san += piece_letter(type);
        san += disambiguation(position, move);
    } else if (position.is_capture(move)) {
        san += file_letter(move.from());
    }
    if (position.is_capture(move)) san += 'x';
    san += square_name(move.to());
    if (move.kind() == MoveKind::Promotion) san += {'=', piece_letter(move.promotion())};
    return san;
}

// Only the letters and digits that identify the move: "e7xd8=Q+!" becomes "e7d8Q".
std::string essentials(std::string_view text) {
    std::string kept;
    for (const char c : text) {
        if (std::string_view("xX:-=/()+#!?. ").find(c) == std::string_view::npos) kept += c;
    }
    if (kept.ends_with("ep") || (kept.size() > 3 && kept.ends_with("ch")))
        kept.resize(kept.size() - 2);
    return kept;
}

std::optional<CastlingSide> castling_written(std::string_view text) {
    if (text.size() < 2 || text.size() > 3) return std::nullopt;
    if (text.find_first_not_of("Oo0") != std::string_view::npos) return std::nullopt;
    return text.size() == 2 ? CastlingSide::King : CastlingSide::Queen;
}

// Reads "[file][rank]square[promotion]", which is all that follows any piece letter.
std::optional<Pattern> read_pattern(PieceType piece, std::string_view text) {
    Pattern pattern{.piece = piece};
    if (!text.empty() && !is_digit(text.back())) {
        pattern.promotion = piece_type_from_letter(text.back());
        if (pattern.promotion == PieceType::None) return std::nullopt;
        text.remove_suffix(1);
    }
    if (text.size() < 2) return std::nullopt;
    const auto to = parse_square(text.substr(text.size() - 2));
    if (!to) return std::nullopt;
    pattern.to = *to;
    text.remove_suffix(2);
    if (const int file = text.empty() ? -1 : ascii_lower(text[0]) - 'a'; file >= 0 && file < 8) {
        pattern.sources &= file_mask(file);
        text.remove_prefix(1);
    }
    if (text.size() == 1 && text[0] >= '1' && text[0] <= '8') {
        pattern.sources &= rank_mask(text[0] - '1');
        text.remove_prefix(1);
    }
    if (!text.empty()) return std::nullopt;
    return pattern;
}

std::optional<Pattern> read_with_piece_letter(std::string_view text) {
    const PieceType piece = text.empty() ? PieceType::None : piece_type_from_letter(text[0]);
    if (piece == PieceType::None) return std::nullopt;
    return read_pattern(piece, text.substr(1));
}

std::optional<Pattern> read_without_piece_letter(std::string_view text) {
    auto pattern = read_pattern(PieceType::None, text);
    if (!pattern || !more_than_one(pattern->sources)) return pattern;
    if (is_digit(text[0])) return std::nullopt;
    // "d5" is a push and "cd5" a capture, so "bb5" can only be the bishop.
    const Bitboard own_file = file_mask(file_of(pattern->to));
    if (pattern->sources == own_file) return std::nullopt;
    if (pattern->sources == kAllSquares) pattern->sources = own_file;
    pattern->piece = PieceType::Pawn;
    return pattern;
}

Reading refused(const Refusal& refusal) {
    return tl::unexpected(MoveError{MoveFault::Refused, {}, refusal, {}});
}

// No piece can make the move: blame one that at least moves that way, if there is one.
Reading explain(const Position& position, const Pattern& pattern, Bitboard sources) {
    std::optional<Refusal> best;
    for (const Square from : Squares(sources)) {
        const auto move = find_move(position, from, pattern.to, pattern.promotion);
        if (move || (move.error().kind == Refusal::Kind::WrongShape && more_than_one(sources)))
            continue;
        if (!best || move.error().kind > best->kind) best = move.error();
    }
    if (best) return refused(*best);
    const Refusal facts{Refusal::Kind::NoPiece, Square::None, pattern.to, pattern.piece};
    return tl::unexpected(MoveError{MoveFault::NoSuchMove, {}, facts, {}});
}

Reading match(const Position& position, const Pattern& pattern) {
    if (pattern.piece == PieceType::None) {
        const auto move =
            find_move(position, lowest(pattern.sources), pattern.to, pattern.promotion);
        return move ? Reading(*move) : refused(move.error());
    }
    const Bitboard sources =
        pattern.sources & position.board().pieces(position.turn(), pattern.piece);
    MoveList found;
    for (const Square from : Squares(sources)) {
        const auto move = find_move(position, from, pattern.to, pattern.promotion);
        // "Ke1g1" castles, but a bare "Kg1" or "Kh1" is a slip.
        if (move && (move->kind() != MoveKind::Castling || !more_than_one(pattern.sources))) {
            found.push_back(*move);
        }
    }
    if (found.size() == 1) return found[0];
    if (found.empty()) return explain(position, pattern, sources);
    MoveError error{MoveFault::Ambiguous, {}, {}, {}};
    for (const Move move : found) error.candidates.push_back(to_san(position, move));
    return tl::unexpected(std::move(error));
}

int how_telling(const MoveError& error) {
    const bool vague =
        error.kind == MoveFault::Refused && error.refusal.kind == Refusal::Kind::WrongShape;
    return static_cast<int>(vague ? MoveFault::NoSuchMove : error.kind);
}

// Also "i2i4" and "a2a10", which name squares that do not exist.
bool looks_like_two_squares(std::string_view text) {
    for (int squares = 0; squares < 2; ++squares) {
        if (text.size() < 2 || !is_letter(text[0]) || !is_digit(text[1])) return false;
        text.remove_prefix(std::min(text.size(), text.find_first_not_of("0123456789", 1)));
    }
    return text.empty();
}

// "ed" for exd5, where only one such capture is legal.
std::optional<Move> read_short_capture(const Position& position, std::string_view text) {
    if (text.size() != 2 || text.find_first_not_of("abcdefgh") != std::string_view::npos)
        return std::nullopt;
    MoveList found;
    for (const Move move : legal_moves(position)) {
        const bool by_pawn = type_of(position.at(move.from())) == PieceType::Pawn;
        if (by_pawn && position.is_capture(move) && file_letter(move.from()) == text[0] &&
            file_letter(move.to()) == text[1]) {
            found.push_back(move);
        }
    }
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

// Letters that are files here, and pieces in French, German, Spanish, Polish or Hungarian.
std::string_view pieces_abroad(char letter) {
    switch (letter) {
    case 'A':
    case 'F':
    case 'G': return "B";
    case 'C': return "N";
    case 'D': return "Q";
    case 'H': return "NQ";
    default: return {};
    }
}

bool could_be_piece_abroad(const Position& position, std::string_view text) {
    return text.size() > 2 && is_letter(text[1]) &&
           std::ranges::any_of(pieces_abroad(text[0]), [&](char letter) {
               const auto pattern = read_pattern(piece_type_from_letter(letter), text.substr(1));
               return pattern && match(position, *pattern);
           });
}

// "Sf3", "Фd1" or "e8D": a move but for one letter.
bool has_unknown_piece_letter(std::string_view text) {
    if (text.size() < 3) return false;
    const auto is_unknown = [](char c) {
        return is_letter(c) && piece_type_from_letter(c) == PieceType::None;
    };
    if (is_unknown(text.back()) && (text.end()[-2] == '1' || text.end()[-2] == '8')) {
        return read_without_piece_letter(text.substr(0, text.size() - 1)).has_value();
    }
    std::size_t size =
        static_cast<std::size_t>(std::ranges::find_if(text, is_ascii) - text.begin());
    if (is_unknown(text[0]) && ascii_lower(text[0]) > 'h') size = 1;
    if (text.starts_with("Kt") || text.starts_with("Kp")) size = 2;
    return size > 0 && size <= 4 && read_pattern(PieceType::Knight, text.substr(size));
}

Reading read_essentials(const Position& position, std::string_view text) {
    if (const auto move = read_short_capture(position, text)) return *move;
    if (const auto side = castling_written(text)) {
        const auto move = find_castling(position, *side);
        return move ? Reading(*move) : refused(move.error());
    }
    std::array readers{read_with_piece_letter, read_without_piece_letter};
    if (text.starts_with('b')) std::swap(readers[0], readers[1]);
    Reading best = looks_like_two_squares(text) ? refused({Refusal::Kind::OffBoard})
                                                : tl::unexpected(MoveError{});
    bool understood = false;
    for (const auto reader : readers) {
        const auto pattern = reader(text);
        if (!pattern) continue;
        Reading reading = match(position, *pattern);
        if (reading || reading.error().needs_promotion() ||
            reading.error().kind == MoveFault::Ambiguous) {
            return reading;
        }
        if (!understood || how_telling(reading.error()) > how_telling(best.error())) {
            best = std::move(reading);
        }
        understood = true;
    }
    return best;
}

Reading read_move_text(const Position& position, std::string_view text) {
    Reading reading = read_essentials(position, text);
    // In "DXE5" the capital says nothing.
    const bool in_doubt = !reading || (text.size() > 1 && text[1] == ascii_lower(text[1]));
    if ((in_doubt && could_be_piece_abroad(position, text)) ||
        (!reading && has_unknown_piece_letter(text))) {
        return tl::unexpected(MoveError{MoveFault::ForeignLetter, {}, {}, {}});
    }
    return reading;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    if (move.is_null()) return "--";
    std::string san = without_check_mark(position, move);
    if (const Position next = position.after(move); next.in_check()) {
        san += has_legal_move(next) ? '+' : '#';
    }
    return san;
}

std::string move_number_label(const Position& position) {
    return std::to_string(position.move_number()) + (position.turn() == Color::White ? "." : "...");
}

std::string to_san_line(Position position, const std::vector<Move>& moves) {
    std::string line;
    for (const Move move : moves) {
        const bool numbered = line.empty() || position.turn() == Color::White;
        if (!line.empty()) line += ' ';
        if (numbered) line += move_number_label(position) + ' ';
        line += to_san(position, move);
        position = position.after(move);
    }
    return line;
}

tl::expected<Move, MoveError> parse_move(const Position& position, std::string_view text) {
    Reading reading = text.size() > kLongestMove
                          ? tl::unexpected(MoveError{})
                          : read_move_text(position, essentials(plain_notation(text)));
    if (!reading) reading.error().text = printable(text);
    return reading;
}

}  // namespace madang::chess
