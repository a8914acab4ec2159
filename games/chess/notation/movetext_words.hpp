// What a word of movetext is, as far as its spelling tells.
#pragma once

#include <optional>
#include <string_view>

#include "games/chess/rules/game.hpp"

namespace madang::chess {

std::optional<Result> parse_result(std::string_view text);

// "12.", "12...", "12" and "..." go; the zero of "0-0" stays.
std::string_view without_move_number(std::string_view word);

// Where the glyphs at the end of "Nf3+!?" or "Nf3±" begin.
std::size_t glyphs_start(std::string_view word);

bool is_pass(std::string_view word);

// Whether it is written like a move, legal or not.
bool looks_like_move(std::string_view word);
// Looser: whether a misspelt move could be in it. Such text is never skipped.
bool resembles_move(std::string_view text);

}  // namespace madang::chess
