#include "games/launcher/program.hpp"

#include <algorithm>

#include "engine/cli/command_line.hpp"
#include "engine/cli/help.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/assets.hpp"
#include "engine/platform/encoding.hpp"
#include "engine/platform/locale.hpp"
#include "games/common/challenge/cli/commands.hpp"
#include "games/common/live/cli/commands.hpp"
#include "games/common/relay/options.hpp"
#include "games/launcher/data/commands.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/root_command.hpp"
#include "games/launcher/together/doors.hpp"
#include "games/launcher/together/sync_commands.hpp"
#include "games/launcher/version.hpp"
#include "games/launcher/window_session.hpp"

namespace madang::launcher {
namespace {

bool wants_console(const Command& command, const Arguments& arguments) {
    const auto given = [&](const std::string& name) { return arguments.has(name); };
    return given("--console") || std::ranges::any_of(command.console_options, given);
}

Random random_for(const Arguments& arguments) {
    const auto seed = arguments.text("--seed");
    return Random(seed ? std::stoull(*seed) : fresh_seed());
}

int run_command(const CommandLine& line, const GameModules& games, Console& console) {
    if (const auto name = line.arguments.text("--encoding"); name && !is_encoding(*name)) {
        console.error(
            console.tr({"--encoding must be a name that 'iconv -l' lists, such as cp949, not '{}'.",
                        "--encoding에는 cp949처럼 'iconv -l'에 나오는 이름을 지정해야 합니다. "
                        "(입력한 값: '{}')"},
                       printable(*name)));
        return kExitUsage;
    }
    for (const auto check : {relay_fault, profile_fault}) {
        const auto fault = check(line.arguments, console.language());
        if (!fault) continue;
        console.error(*fault);
        return kExitUsage;
    }
    Random random = random_for(line.arguments);
    const SystemClock clock;
    const Invocation invocation{line.arguments, console, random, clock};
    const Command& command = *line.path.back();

    const auto is_named = [&](const auto& game) { return game->info().name == command.name; };
    const bool is_game = line.path.size() == 2 &&
                         (std::ranges::any_of(games, is_named) || command.name == kOpenCommand);
    const bool is_menu = line.path.size() == 1;
    if ((is_menu || is_game) && !wants_console(command, line.arguments)) {
        return run_window(invocation, is_game ? command.name : "");
    }
    const bool is_live = line.path.size() == 3 && line.path[1]->name == live::kLiveCommand;
    if (is_live && !wants_console(command, line.arguments))
        return run_window(invocation, fmt::format("{} {}", live::kLiveCommand, command.name));
    if (const auto code = line.arguments.text("CODE");
        is_game && code && net::holds_room_link(*code))
        return open_room_on_console(invocation, games, *code);
    if (!is_menu) return command.run(invocation);
    console.error(
        console.tr({"--console needs a game, as in 'madang wordle --console'.",
                    "--console에는 게임 이름이 필요합니다. 예: 'madang wordle --console'"}));
    return kExitUsage;
}

// The page has checked its options, and so does without the parser.
int open_page(std::span<const std::string> words, Console& console) {
    Arguments arguments;
    for (; words.size() >= 2; words = words.subspan(2)) arguments.add(words[0], words[1]);
    Random random = random_for(arguments);
    return run_window({arguments, console, random, SystemClock()}, "");
}

int dispatch(std::span<const std::string> words, Console& console) {
    if (!platform::has_console()) return open_page(words, console);
    const GameModules games = all_games();
    Command root = root_command();
    for (const auto& game : games) root.subcommands.push_back(game->command());
    root.subcommands.push_back(live::live_command(games));
    std::ranges::move(challenge_commands(games), std::back_inserter(root.subcommands));
    std::ranges::move(data_commands(games), std::back_inserter(root.subcommands));
    root.subcommands.push_back(sync_command());

    const auto line = parse_command_line(root, words, console.language());
    if (!line) {
        console.error(line.error());
        return kExitUsage;
    }
    if (line->wants_help) {
        console.print(help_text(line->path, console.language()));
    } else if (line->arguments.has("--version")) {
        console.print_line(fmt::format("madang {}", version()));
    } else {
        return run_command(*line, games, console);
    }
    return kExitSuccess;
}

int run_or_report(std::span<const std::string> words, Console& console) {
    try {
        return dispatch(words, console);
    } catch (const MissingAsset& missing) {
        return console.error(console.tr({"Cannot load {}. Reinstall Madang.",
                                         "{} 파일을 불러올 수 없습니다. 다시 설치해 주세요."},
                                        missing.what()));
    } catch (const std::exception& failure) {
        return console.error(console.tr(
            {"Madang had to stop: {}", "마당을 계속 실행할 수 없습니다: {}"}, failure.what()));
    }
}

}  // namespace

int run_program(std::span<const std::string> words) {
    Console console(requested_language(words).value_or(system_language()));
    try {
        const int status = run_or_report(words, console);
        console.flush();
        return status;
    } catch (const ConsoleExit& exit) {
        return exit.status;
    }
}

}  // namespace madang::launcher
