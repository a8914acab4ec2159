// The written forms of a move's annotation: glyphs, and comments with commands embedded in them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

// "!?" for 5, "±" for 16; empty for a glyph that has no common symbol.
std::string_view nag_symbol(Nag nag);

// Also knows the ASCII spellings, such as "+/-".
std::optional<Nag> parse_nag_symbol(std::string_view symbol);

// Adds the words of `more` to `text`, one space apart.
void append_words(std::string& text, std::string_view more);

// Adds a PGN comment: [%clk] and [%eval] to their fields, other commands to `commands`, and the
// rest to `comment`.
void add_comment(Annotation& annotation, std::string_view text);

// It also takes the place of an [%eval] that was kept as written.
void set_eval(Annotation& annotation, std::optional<RecordedEval> eval);

// The reverse of add_comment: everything that belongs between the braces after the move.
std::string full_comment(const Annotation& annotation);

}  // namespace madang::chess
