#include "games/chess/cli/command.hpp"

#include "games/chess/cli/options.hpp"

namespace madang::chess {

Command command() {
    return {
        .name = "chess",
        .summary = {"Play chess against the computer or a friend", "컴퓨터나 친구와 체스를 둡니다"},
        .examples = {"madang chess --level 3 --side black --clock 5+3",
                     "madang chess --rating 1200", "madang chess games.pgn",
                     "madang chess --console"},
        .options = game_options(),
        .usage_fault = usage_fault,
        .run = run_dialogue,
        .subcommands = {perft_command(), pgn_command(), fetch_command(), review_command(),
                        insights_command(), explore_command(), repertoire_command(),
                        tactics_command(), puzzles_command(), uci_command()},
    };
}

}  // namespace madang::chess
