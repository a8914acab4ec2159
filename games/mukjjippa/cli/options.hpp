// What the command line asks of a game, on the console or in the window.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "games/mukjjippa/ai/opponent.hpp"

namespace madang::mukjjippa {

struct Options {
    std::optional<Level> level;
    std::optional<int> matches;
    std::vector<Hand> computer;  // Hands to throw in order, in place of the level's own.

    [[nodiscard]] bool sets_up_game() const { return level || matches || !computer.empty(); }
};

std::vector<Option> game_options();

// The error is a sentence for the user, and a wrong command line.
tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language);

}  // namespace madang::mukjjippa
