// Scores the mind reader's predictor on recorded games of rock-paper-scissors.
//
// A game is a line of two strings of R, P and S, the first a person's. A line that starts with #
// opens a section. In a section named "dyad" both sides are people, and both are scored.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "games/mukjjippa/rules/match.hpp"

namespace madang::mukjjippa {

using Recording = std::vector<Throw>;

struct Section {
    std::string name;
    std::vector<Recording> games;
};

struct ReplayError {
    enum class Kind : std::uint8_t { NotAHand, NotTwoSides, UnequalSides, NoGames };

    Kind kind;
    size_t line = 0;
    size_t column = 0;       // Of NotAHand, in characters.
    char32_t character = 0;  // The same.
};

// Sections of one name are joined, and empty ones left out. Games before any # are in "games".
tl::expected<std::vector<Section>, ReplayError> parse_recordings(std::string_view text);

// From the predictor's side.
struct Score {
    int throws = 0;
    int wins = 0;
    int losses = 0;
};

// The predictor starts afresh for each person, and learns from each throw after replying to it.
Score replay(const Section& section);

}  // namespace madang::mukjjippa
