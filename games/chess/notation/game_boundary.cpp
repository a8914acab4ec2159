#include "games/chess/notation/game_boundary.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/movetext_words.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {

bool ends_game(const PgnToken& token) {
    using enum PgnToken::Kind;
    if (token.kind == Word) return looks_like_fen(token.text);
    // A broken tag still opens the next game; anything else in brackets is this game's fault.
    if (token.kind == BadTag) return token.text.find('"') != std::string::npos;
    return token.kind == End || token.kind == Tag;
}

bool is_last_word(PgnLexer& lexer) {
    std::string_view rest = trim(lexer.ahead(1024));
    if (rest.starts_with('{')) rest = trim(rest.substr(rest.find('}') + 1));
    return rest.empty() || (rest.starts_with('[') && !rest.starts_with("[%"));
}

std::optional<std::string> move_numbered_one(PgnLexer& lexer) {
    const PgnToken& token = lexer.token();
    if (token.kind != PgnToken::Kind::Word || (token.text != "1" && !token.text.starts_with("1.")))
        return std::nullopt;
    std::string_view rest =
        token.text.size() > 2 ? std::string_view(token.text).substr(2) : lexer.ahead(32);
    const std::string word = plain_notation(take_word(rest));
    if (word.starts_with('.') || (token.text.size() > 2 && is_digit(word[0]))) return std::nullopt;
    return word.substr(0, std::min(glyphs_start(word), word.find_first_of("{($,;*")));
}

bool skip_to_next_game(PgnLexer& lexer, std::ptrdiff_t open_variations, bool had_move) {
    using enum PgnToken::Kind;
    for (bool ended = false; !ended && !ends_game(lexer.token()); lexer.advance()) {
        const PgnToken& token = lexer.token();
        if (token.kind == OpenVariation) ++open_variations;
        if (token.kind == CloseVariation) --open_variations;
        if (token.kind != Word) continue;
        const auto first =
            had_move && open_variations <= 0 ? move_numbered_one(lexer) : std::nullopt;
        if (first && parse_move(Position(), *first)) break;
        ended = open_variations <= 0 && parse_result(token.text);
        had_move = had_move || looks_like_move(token.text);
    }
    return had_move;
}

}  // namespace madang::chess
