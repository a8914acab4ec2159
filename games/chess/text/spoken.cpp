#include "games/chess/text/spoken.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

std::string what_moves(const Position& before, Move move, const std::string& san,
                       Language language) {
    if (san.starts_with("O-O-O")) return tr(language, {"castles long", "퀸사이드 캐슬링"});
    if (san.starts_with("O-O")) return tr(language, {"castles short", "킹사이드 캐슬링"});
    const PieceType type = type_of(before.at(move.from()));
    const bool takes = before.is_capture(move);
    // The notation names the origin exactly where the piece alone would leave a doubt.
    const std::size_t plain_length = takes ? 4 : 3;
    const bool needs_origin = type == PieceType::Pawn
                                  ? takes
                                  : std::min(san.find_first_of("+#"), san.size()) > plain_length;
    std::string piece = piece_name(type, language);
    if (needs_origin)
        piece = tr(language, {"{0} on {1}", "{1}의 {0}"}, piece, square_name(move.from()));
    return tr(language,
              takes ? Phrase{"{} takes on {}", "{}, {}에서 잡음"} : Phrase{"{} to {}", "{} {}"},
              piece, square_name(move.to()));
}

std::string list_pieces(const Board& board, Bitboard squares, Language language) {
    std::string list;
    for (const Square square : Squares(squares & board.occupied())) {
        list += (list.empty() ? "" : "; ") + spoken_square(board, square, language);
    }
    return list.empty() ? tr(language, {"Empty", "비어 있어요"}) : list;
}

std::string find_pieces(const Board& board, Piece piece, Language language) {
    std::string list;
    for (const Square square : Squares(board.pieces(color_of(piece), type_of(piece)))) {
        list += (list.empty() ? "" : ", ") + square_name(square);
    }
    return piece_name(piece, language) + ": " +
           (list.empty() ? tr(language, {"none", "없음"}) : list);
}

Bitboard line_named(char name) {
    Bitboard line = 0;
    for (const Square square : Squares(kAllSquares)) {
        if (file_letter(square) == name || rank_digit(square) == name) line |= bit(square);
    }
    return line;
}

}  // namespace

std::string spoken_move(const Position& before, Move move, Language language) {
    if (move.is_null()) return tr(language, {"A pass", "한 수 쉼"});
    const std::string san = to_san(before, move);
    std::string text = what_moves(before, move, san, language);
    if (move.promotion() != PieceType::None) {
        text += tr(language, {", becomes a {}", ", {}[으로|로] 승격"},
                   piece_name(move.promotion(), language));
    }
    if (san.ends_with('+')) text += tr(language, {", check", ", 체크"});
    if (san.ends_with('#')) text += tr(language, {", checkmate", ", 체크메이트"});
    text.front() = ascii_upper(text.front());
    return text;
}

std::string spoken_square(const Board& board, Square square, Language language) {
    const Piece piece = board.at(square);
    return square_name(square) + (piece == Piece::None ? "" : ", " + piece_name(piece, language));
}

std::optional<std::string> answer_question(std::string_view typed, const Board& board,
                                           const TableTalk& talk, Language language) {
    std::string word(typed.substr(typed.starts_with('/') ? 1 : 0));
    std::erase(word, ' ');
    const std::string lower = madang::ascii_lower(word);
    if (lower == "l" || lower == "last") {
        return talk.last_move.empty() ? tr(language, {"No move yet", "아직 둔 수가 없어요"})
                                      : talk.last_move;
    }
    if (lower == "c" || lower == "clock") {
        return talk.clocks.empty() ? tr(language, {"There are no clocks", "시계가 없는 대국이에요"})
                                   : talk.clocks;
    }
    if (word.size() != 2) return std::nullopt;
    if (const Piece piece = piece_from_fen_letter(word[1]);
        lower[0] == 'p' && piece != Piece::None) {
        return find_pieces(board, piece, language);
    }
    if (lower[0] != 's' || line_named(lower[1]) == 0) return std::nullopt;
    return list_pieces(board, line_named(lower[1]), language);
}

}  // namespace madang::chess
