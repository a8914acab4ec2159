// `madang chess`: its options, its console dialogue and its tools.
#pragma once

#include "engine/cli/command.hpp"

namespace madang::chess {

Command command();

// Its subcommands, each in a file of its name.
Command perft_command();
Command pgn_command();
Command fetch_command();
Command review_command();
Command insights_command();
Command explore_command();
Command repertoire_command();
Command tactics_command();
Command puzzles_command();
Command uci_command();

// One command a line, until `end` or the end of input.
int run_dialogue(const Invocation& call);

}  // namespace madang::chess
