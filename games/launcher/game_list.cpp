#include "games/launcher/game_list.hpp"

namespace madang::launcher {

std::vector<Command> game_commands() {
    std::vector<Command> commands;
    return commands;
}

}  // namespace madang::launcher
