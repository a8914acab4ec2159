// `madang wordle` and its tools.
#pragma once

#include "engine/cli/command.hpp"
#include "games/common/challenge/challenge.hpp"

namespace madang::wordle {

Command command();

// `madang challenge wordle`.
Command challenge_command();

// Plays one day's word, and returns the exit status.
int play_on_console(const Invocation& invocation);

int play_challenge_on_console(const Invocation& invocation, const Challenge& challenge);

// Its tools, each in a file of its name.
Command solve_command();
Command review_command();
Command define_command();

}  // namespace madang::wordle
