// The part of PGN reading that comes before the moves: the tags, or a bare FEN.
#pragma once

#include <optional>
#include <vector>

#include "games/chess/notation/game_tree.hpp"
#include "games/chess/notation/pgn_error.hpp"
#include "games/chess/notation/pgn_lexer.hpp"

namespace madang::chess {

struct PgnHeader {
    std::vector<Tag> tags;
    std::vector<std::size_t> lines;  // Of each tag.
    Annotation notes;
    bool is_bare_fen = false;
    std::optional<PgnError> error;

    [[nodiscard]] std::string_view value(std::string_view name) const;
    [[nodiscard]] std::size_t line(std::string_view name) const;
};

// Leaves the lexer at the movetext.
PgnHeader read_pgn_header(PgnLexer& lexer, PgnWarnings& warnings);

}  // namespace madang::chess
