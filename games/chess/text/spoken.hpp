// Chess in words, for a player who cannot see the board.
#pragma once

#include <optional>
#include <string>

#include "engine/core/language.hpp"
#include "games/chess/rules/position.hpp"

namespace madang::chess {

// "Knight takes on f7, check". `move` must be legal in `before`.
std::string spoken_move(const Position& before, Move move, Language language);
// "e4, white pawn".
std::string spoken_square(const Board& board, Square square, Language language);

// What a screen knows that the board does not. Each is empty if there is none.
struct TableTalk {
    std::string last_move;
    std::string clocks;
};

// Answers what is typed in place of a move: "l" for the last move, "c" for the clocks, "p N" or
// "p n" for where White's or Black's knights are, and "s a" or "s 1" for a file or a rank. A slash
// may come first, and the space may be left out. Nothing for any other text.
std::optional<std::string> answer_question(std::string_view typed, const Board& board,
                                           const TableTalk& talk, Language language);

}  // namespace madang::chess
