// Lines of moves as tests write them.
#pragma once

#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {

inline std::vector<Move> read_line(Position position, std::string_view text) {
    std::vector<Move> line;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
        line.push_back(parse_move(position, word).value());
        position.play(line.back());
    }
    return line;
}

}  // namespace madang::chess
