#include "games/launcher/game_list.hpp"

#include "games/wordle/cli/command.hpp"

namespace madang::launcher {

std::vector<Command> game_commands() {
    std::vector<Command> commands;
    commands.push_back(wordle::command());
    return commands;
}

}  // namespace madang::launcher
