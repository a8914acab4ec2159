// The part of PGN reading that follows the tags: moves, variations, annotations and the result.
// The main line is read whole or not at all; anything else that is wrong costs only itself.
#pragma once

#include <optional>

#include "games/chess/notation/game_tree.hpp"
#include "games/chess/notation/pgn_error.hpp"
#include "games/chess/notation/pgn_lexer.hpp"

namespace madang::chess {

struct MovetextSetting {
    bool has_tags = false;
    std::string result_tag;  // As written.
};

struct MovetextReport {
    bool has_moves = false;  // Whether anything looked like a move, legal or not.
    std::optional<PgnError> error;
};

// Adds the moves to `game`. Even after an error it leaves the lexer at the next game.
MovetextReport read_movetext(PgnLexer& lexer, GameTree& game, const MovetextSetting& setting,
                             PgnWarnings& warnings);

// Nothing can be played on a diagram, so all of its movetext becomes its comment. Returns whether
// that holds a move.
bool read_diagram_text(PgnLexer& lexer, GameTree& game);

// Passes over the rest of a game that cannot be read.
void skip_movetext(PgnLexer& lexer);

}  // namespace madang::chess
