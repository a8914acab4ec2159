// Finds puzzles in games, by the tests that lichess describes for its own.
#pragma once

#include "games/chess/engines/engine.hpp"
#include "games/chess/school/puzzle.hpp"

namespace madang::chess {

// Whether a move that takes the opponent from `had` to `has` throws away enough to set a puzzle.
bool sets_a_puzzle(Score had, Score has);

struct Proof {
    Effort effort;
    // By how many points of win percentage each move must beat the next best.
    double margin = 0;
};

// The solver's moves, for as long as each is the only good one, with the replies that hold
// out longest. Empty unless they mate, or win material and are more than one.
std::vector<Move> find_solution(Engine& engine, const Situation& situation, Proof proof);

std::vector<Puzzle> find_puzzles(const GameTree& game, Engine& engine);

}  // namespace madang::chess
