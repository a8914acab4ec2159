#pragma once

#include <filesystem>
#include <vector>

#include "engine/game/game_module.hpp"

namespace madang::launcher {

// --data-dir, or else the platform's place; empty if there is no home folder.
[[nodiscard]] std::filesystem::path data_folder(const Arguments& arguments);

// `stats`, `export` and `import`. `games` must outlive them.
[[nodiscard]] std::vector<Command> data_commands(const GameModules& games);

}  // namespace madang::launcher
