// The part of PGN reading that follows the tags: moves, variations, annotations and the result.
#pragma once

#include <optional>
#include <string_view>

#include "games/chess/notation/game_tree.hpp"
#include "games/chess/notation/pgn_error.hpp"
#include "games/chess/notation/pgn_lexer.hpp"

namespace madang::chess {

struct MovetextReport {
    bool has_moves = false;  // Whether anything looked like a move, legal or not.
    std::optional<PgnError> error;
};

std::optional<Result> parse_result(std::string_view text);

// Adds the moves to `game`. Even after an error it leaves the lexer at the next game.
MovetextReport read_movetext(PgnLexer& lexer, GameTree& game);

// Passes over the rest of a game that cannot be read.
void skip_movetext(PgnLexer& lexer);

}  // namespace madang::chess
