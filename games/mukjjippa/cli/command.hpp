// `madang mukjjippa`: its options, its console dialogue and its `replay` tool.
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

// The error is a sentence for the user, and a wrong command line.
tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language);

Command command();

int play_on_console(const Invocation& invocation);

}  // namespace madang::mukjjippa
