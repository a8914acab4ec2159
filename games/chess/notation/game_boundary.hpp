// Where one game's movetext stops and the next game starts.
#pragma once

#include <optional>
#include <string>

#include "games/chess/notation/pgn_lexer.hpp"

namespace madang::chess {

// A tag, a FEN or the end of the text.
bool ends_game(const PgnToken& token);

// Whether nothing but a comment stands between the token and such an end.
bool is_last_word(PgnLexer& lexer);

// If the token numbers White's first move, the word that follows the number.
std::optional<std::string> move_numbered_one(PgnLexer& lexer);

// Passes over the rest of a game, from inside that many variations. Returns whether the game had a
// move, which tells a game without tags from mere prose.
bool skip_to_next_game(PgnLexer& lexer, std::ptrdiff_t open_variations, bool had_move);

}  // namespace madang::chess
