// What the command line asks of a game, on the console or in the window.
#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

struct Options {
    Variant variant;
    std::vector<Code> secrets;
    bool sets_up_game = false;
};

std::vector<Option> game_options();
Variant read_variant(const Arguments& arguments);

// The error is a sentence for the user, and a wrong command line.
tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language);

}  // namespace madang::baseball
