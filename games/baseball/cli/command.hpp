// `madang baseball`: its options, its console dialogue and its `solve` tool.
#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "games/baseball/rules/code.hpp"
#include "games/common/challenge/challenge.hpp"

namespace madang::baseball {

struct Options {
    Variant variant;
    std::vector<Code> secrets;
    bool sets_up_game = false;
};

// The error is a sentence for the user, and a wrong command line.
tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language);

Command command();

// `madang challenge baseball`.
Command challenge_command();

int play_on_console(const Invocation& invocation);

int play_challenge_on_console(const Invocation& invocation, const Challenge& challenge);

}  // namespace madang::baseball
