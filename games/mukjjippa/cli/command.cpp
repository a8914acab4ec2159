#include "games/mukjjippa/cli/command.hpp"

#include "engine/cli/text_input.hpp"
#include "engine/core/unicode.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

std::vector<Option> game_options() {
    constexpr int kMostMatches = 1'000'000'000;
    std::vector<std::string> levels;
    levels.reserve(kLevels.size());
    for (const Level level : kLevels) levels.emplace_back(level_id(level));
    return {
        {.name = "--level",
         .value = "LEVEL",
         .help = {"The opponent (default: casual)", "상대 (기본값: casual)"},
         .choices = levels},
        {.name = "--matches",
         .value = "N",
         .help = {"Play N matches; in the window, the best of N (default: 1)",
                  "N판을 겨룹니다. 창에서는 과반을 먼저 이기면 끝납니다 (기본값: 1)"},
         .range = IntegerRange{.min = 1, .max = kMostMatches}},
        {.name = "--computer",
         .value = "HANDS",
         .help = {"The computer's hands as R, P and S, repeating",
                  "컴퓨터가 차례로 되풀이해 낼 손 (R 바위, P 보, S 가위)"}},
    };
}

constexpr size_t kReplayLimit = 4 * kMebibyte;

int run_replay(const Invocation& invocation) {
    Console& console = invocation.console;
    const auto text =
        read_given_file(invocation, invocation.arguments.text("FILE").value_or(""), kReplayLimit);
    if (!text) return console.error(describe(text.error(), console.language()));
    const auto sections = parse_recordings(*text);
    if (!sections) return console.error(describe(sections.error(), console.language()));

    for (const Section& section : *sections) {
        const std::string name = printable(section.name);
        console.progress(console.tr({"Replaying {}…", "{} 재생 중…"}, name));
        const Score score = replay(section);
        console.progress({});
        const auto percent = [&](int count) { return 100.0 * count / score.throws; };
        console.say({"{}: wins {:.1f}%, losses {:.1f}%, margin {:+.1f} ({} [game|games], {} "
                     "[throw|throws])",
                     "{}: 승 {:.1f}%, 패 {:.1f}%, 차이 {:+.1f} (게임 {}개, {}회)"},
                    name, percent(score.wins), percent(score.losses),
                    percent(score.wins - score.losses), section.games.size(), score.throws);
    }
    return kExitSuccess;
}

Command replay_command() {
    return {.name = "replay",
            .summary = {"Score the mind reader's predictor on recorded rock-paper-scissors",
                        "가위바위보 기록으로 독심술사의 예측 성적을 잽니다"},
            .examples = {"madang mukjjippa replay games.txt"},
            .options = {{.name = "FILE",
                         .help = {"A game a line, such as 'RPSS PPRS'; '# name' opens a section",
                                  "한 줄에 한 게임('RPSS PPRS'), '# 이름' 줄로 구역을 나눕니다"},
                         .required = true}},
            .run = run_replay};
}

}  // namespace

tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language) {
    Options options;
    options.level = parse_level(arguments.text("--level").value_or(""));
    options.matches = arguments.integer("--matches");
    if (const std::optional<std::string> letters = arguments.text("--computer")) {
        options.computer = parse_hands(trim(*letters)).value_or(std::vector<Hand>());
        if (options.computer.empty()) {
            return tl::unexpected(
                tr(language,
                   {"--computer takes the letters R, P and S, such as RSP, not '{}'.",
                    "--computer에는 RSP처럼 R, P, S만 쓸 수 있습니다: '{}'"},
                   printable(*letters)));
        }
    }
    return options;
}

Command command() {
    return {.name = "mukjjippa",
            .summary = {"Muk-jji-ppa: win the attack, then match the other hand",
                        "묵찌빠: 공격권을 잡고 상대와 같은 손을 내면 승리"},
            .examples = {"madang mukjjippa --level mind-reader --matches 3",
                         "madang mukjjippa --console --computer RSP"},
            .options = game_options(),
            .usage_fault = fault_of<read_options>,
            .run = play_on_console,
            .subcommands = {replay_command()}};
}

}  // namespace madang::mukjjippa
