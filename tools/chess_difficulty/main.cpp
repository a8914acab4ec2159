// Fits the weights of a puzzle's difficulty by ridge regression, to puzzles in lichess's columns.
// Once built again, it gives ours their ratings and themes afresh.
//
//     build/chess_difficulty fit < more-puzzles.csv > games/chess/school/difficulty_weights.hpp
//     build/chess_difficulty rate < assets/chess/puzzles.csv > rated.csv
#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <mutex>

#include "engine/core/parallel.hpp"
#include "games/chess/school/difficulty.hpp"
#include "games/chess/school/puzzle.hpp"

namespace madang::chess {
namespace {

constexpr double kRidge = 2;

// The normal equations, each with its right-hand side last.
using Equations = std::vector<std::vector<double>>;

void add_puzzle(Equations& equations, std::vector<double> terms, int rating) {
    equations.resize(terms.size(), std::vector<double>(terms.size() + 1));
    terms.push_back(rating);
    for (std::size_t i = 0; i < equations.size(); ++i) {
        for (std::size_t j = 0; j < terms.size(); ++j) equations[i][j] += terms[i] * terms[j];
    }
}

// The ridge makes them positive definite, so they need no pivoting.
std::vector<long> solve(Equations equations) {
    for (std::size_t i = 0; i < equations.size(); ++i) equations[i][i] += kRidge;
    for (std::size_t i = 0; i < equations.size(); ++i) {
        for (std::vector<double>& other : equations) {
            if (&other == &equations[i]) continue;
            const double share = other[i] / equations[i][i];
            for (std::size_t j = 0; j < other.size(); ++j) other[j] -= share * equations[i][j];
        }
    }
    std::vector<long> weights(equations.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = std::lround(equations[i].back() / equations[i][i]);
    }
    return weights;
}

void fit(const std::vector<Puzzle>& puzzles) {
    Equations equations;
    std::mutex mutex;
    in_parallel(puzzles.size(), core_count(), [&](std::size_t index) {
        const Puzzle& puzzle = puzzles[index];
        std::vector<double> features = difficulty_features({puzzle.start(), puzzle.solution});
        const std::scoped_lock lock(mutex);
        add_puzzle(equations, std::move(features), puzzle.rating);
    });
    fmt::print(
        "// Written by tools/chess_difficulty: rating points for each of difficulty_features().\n"
        "#pragma once\n\n#include <array>\n\nnamespace madang::chess {{\n\n"
        "inline constexpr std::array kDifficultyWeights{{{}}};\n\n}}  // namespace madang::chess\n",
        fmt::join(solve(equations), ", "));
}

void rate(std::vector<Puzzle> puzzles) {
    in_parallel(puzzles.size(), core_count(), [&](std::size_t index) {
        Puzzle& puzzle = puzzles[index];
        puzzle = make_puzzle(puzzle.before, puzzle.lead_in, puzzle.solution);
    });
    fmt::print("{}\n", kPuzzleHeading);
    for (const Puzzle& puzzle : puzzles) fmt::print("{}\n", to_row(puzzle));
}

std::vector<Puzzle> read_puzzles() {
    std::vector<Puzzle> puzzles;
    for (std::string row; std::getline(std::cin, row);) {
        if (row != kPuzzleHeading) puzzles.push_back(from_row(row));
    }
    return puzzles;
}

}  // namespace
}  // namespace madang::chess

int main(int argc, char** argv) {
    using namespace madang::chess;
    const std::string_view step = argc == 2 ? argv[1] : "";
    if (step == "fit") {
        fit(read_puzzles());
    } else if (step == "rate") {
        rate(read_puzzles());
    } else {
        fmt::print(stderr, "usage: see the top of tools/chess_difficulty/main.cpp\n");
        return 2;
    }
}
