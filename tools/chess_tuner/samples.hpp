// Labelled positions, reduced to how often each weight applies in them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "games/chess/rules/types.hpp"

namespace madang::chess::tuner {

struct Use {
    std::int16_t weight;
    std::int16_t times;
};

using Uses = std::vector<Use>;

struct Sample {
    Uses terms;  // White's less Black's.
    ByColor<Uses> danger;
    float middlegame = 0;  // From 1 at the start to 0 with only pawns.
    ByColor<float> scale;  // Applies when that side leads.
    float label = 0;       // Centipawns for White.
};

// Reads the output of label_positions.py. Positions that are not quiet are left out, because the
// search and not the evaluation has to resolve them.
tl::expected<std::vector<Sample>, std::string> read_samples(const std::filesystem::path& path);

}  // namespace madang::chess::tuner
