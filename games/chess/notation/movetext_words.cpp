#include "games/chess/notation/movetext_words.hpp"

#include <algorithm>

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {

std::optional<Result> parse_result(std::string_view text) {
    if (text.empty() || is_letter(text[0])) return std::nullopt;
    std::string plain = plain_notation(text);
    std::erase(plain, ' ');
    text = plain;
    if (text == "1-0" || text == "1:0") return Result::WhiteWins;
    if (text == "0-1" || text == "0:1") return Result::BlackWins;
    if (text == "1/2-1/2" || text == "1/2" || text == "0.5-0.5" || text == "1/2:1/2")
        return Result::Draw;
    if (text == "*") return Result::Unfinished;
    return std::nullopt;
}

std::string_view without_move_number(std::string_view word) {
    const std::size_t digits = std::min(word.size(), word.find_first_not_of("0123456789"));
    if (digits < word.size() && word[digits] != '.') return word;
    if (word == "00" || word == "000") return word;
    return word.substr(std::min(word.size(), word.find_first_not_of('.', digits)));
}

std::size_t glyphs_start(std::string_view word) {
    const auto is_glyph = [](char c) { return c == '!' || c == '?' || !is_ascii(c); };
    const auto marks =
        static_cast<std::size_t>(std::ranges::find_if(word, is_glyph) - word.begin());
    for (const std::string_view verdict : {"+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+"}) {
        if (word.ends_with(verdict)) return std::min(marks, word.size() - verdict.size());
    }
    // A novelty, "Nf3N", unless it is the pawn's "e8N" or "e8=N".
    const bool by_piece =
        word.size() > 3 && std::string_view("KQRBN").find(word[0]) != std::string_view::npos;
    return by_piece && word.ends_with('N') ? std::min(marks, word.size() - 1) : marks;
}

bool is_pass(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

bool looks_like_move(std::string_view word) {
    if (std::ranges::none_of(word, is_digit)) return false;
    const auto move = parse_move(Position(), without_move_number(word));
    return move || move.error().kind != MoveError::Kind::Unreadable;
}

bool resembles_move(std::string_view text) {
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    if (has("://")) return false;
    const auto is_square = [](char a, char b) {
        return (is_letter(a) || !is_ascii(a)) && is_digit(b);
    };
    return std::ranges::adjacent_find(text, is_square) != text.end() || has("O-O") || has("0-0") ||
           has("О-О");
}

}  // namespace madang::chess
