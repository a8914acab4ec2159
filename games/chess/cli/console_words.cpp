#include "games/chess/cli/console_words.hpp"

#include <utility>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

char diagram_letter(Piece piece) {
    if (piece == Piece::None) return '.';
    return fen_letter(make_piece(opposite(color_of(piece)), type_of(piece)));
}

}  // namespace

std::string board_diagram(const Board& board) {
    std::string diagram;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : Squares(rank_mask(rank)))
            diagram += diagram_letter(board.at(square));
        diagram += fmt::format("  {}\n", rank + 1);
    }
    return diagram + "\nabcdefgh\n";
}

Color ConsoleWords::color() {
    const std::string word = next();
    for (const Color color : kColors) {
        if (word == madang::ascii_lower(color_name(color, Language::English))) return color;
        if (word == color_name(color, Language::Korean)) return color;
    }
    fail({"“{}” is not a colour: say white or black.", "색은 white나 black으로 적어 주세요: “{}”."},
         word);
    return Color::White;
}

PieceType ConsoleWords::piece_type() {
    const std::string word = next();
    for (const PieceType type : kPieceTypes) {
        if (word == piece_name(type, Language::English)) return type;
        if (word == piece_name(type, Language::Korean)) return type;
        if (word.size() == 1 && piece_type_from_letter(word[0]) == type) return type;
    }
    fail({"“{}” is not a piece: say pawn, knight, bishop, rook, queen or king.",
          "기물은 pawn, knight, bishop, rook, queen, king 중 하나로 적어 주세요: “{}”."},
         word);
    return PieceType::Pawn;
}

Square ConsoleWords::square() {
    const std::string word = next();
    const auto square = parse_square(word);
    if (!square)
        fail({"The square “{}” is outside a1–h8.", "a1~h8을 벗어난 칸입니다: “{}”."}, word);
    return square.value_or(Square::A1);
}

SortOrder ConsoleWords::order() {
    if (trim(rest_).empty()) return SortOrder::Descending;
    const std::string word = next();
    if (word != "asc" && word != "desc") {
        fail({"“{}” is not an order: say asc or desc.", "순서는 asc나 desc로 적어 주세요: “{}”."},
             word);
    }
    return word == "asc" ? SortOrder::Ascending : SortOrder::Descending;
}

std::string_view ConsoleWords::rest() {
    const std::string_view text = trim(std::exchange(rest_, {}));
    ran_out_ = ran_out_ || text.empty();
    return text;
}

tl::expected<void, std::string> ConsoleWords::finish(std::string_view usage) {
    if (!fault_.empty()) return tl::unexpected(fault_);
    if (!ran_out_ && trim(rest_).empty()) return {};
    return tl::unexpected(
        tr(language_, {"Write it like this: {}", "이렇게 적어 주세요: {}"}, usage));
}

std::string ConsoleWords::next() {
    const std::string_view word = take_word(rest_);
    ran_out_ = ran_out_ || word.empty();
    return madang::ascii_lower(word);
}

void ConsoleWords::fail(Phrase phrase, std::string_view word) {
    if (fault_.empty() && !ran_out_) fault_ = tr(language_, phrase, printable(word));
}

}  // namespace madang::chess
