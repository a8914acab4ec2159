#include "games/launcher/program.hpp"

#include <algorithm>

#include "engine/cli/command_line.hpp"
#include "engine/cli/help.hpp"
#include "engine/core/assets.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/root_command.hpp"

namespace madang::launcher {
namespace {

int dispatch(std::span<const std::string> words, Console& console) {
    Command root = root_command();
    root.subcommands = game_commands();
    const auto line = parse_command_line(root, words, console.language());
    if (!line) {
        console.error(line.error());
        return kExitUsage;
    }
    const Arguments& arguments = line->arguments;
    if (line->wants_help || line->path.size() == 1) {
        console.print(help_text(line->path, console.language()));
        return kExitSuccess;
    }
    const auto seed = arguments.text("--seed");
    Random random(seed ? std::stoull(*seed) : fresh_seed());
    const SystemClock clock;
    return line->path.back()->run({arguments, console, random, clock});
}

}  // namespace

int run_program(std::span<const std::string> words) {
    Console console(requested_language(words).value_or(system_language()));
    try {
        const int status = dispatch(words, console);
        console.flush();
        return status;
    } catch (const ConsoleExit& exit) {
        return exit.status;
    } catch (const MissingAsset& missing) {
        return console.error(console.tr({"Cannot load {}. Reinstall Madang.",
                                         "{} 파일을 불러올 수 없습니다. 다시 설치해 주세요."},
                                        missing.what()));
    }
}

}  // namespace madang::launcher
