#include "games/mukjjippa/cli/command.hpp"

#include "engine/cli/text_input.hpp"
#include "engine/core/unicode.hpp"
#include "games/mukjjippa/cli/dialogue.hpp"
#include "games/mukjjippa/cli/options.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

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

Command command() {
    return {.name = "mukjjippa",
            .summary = {"Muk-jji-ppa: win the attack, then match the other hand",
                        "묵찌빠: 공격권을 잡고 상대와 같은 손을 내면 승리"},
            .examples = {"madang mukjjippa --level mind-reader --matches 3",
                         "madang mukjjippa --console --computer RSP"},
            .options = game_options(),
            .usage_fault =
                [](const Arguments& arguments, Language language) {
                    const auto options = read_options(arguments, language);
                    return options ? std::nullopt : std::optional(options.error());
                },
            .run = play_on_console,
            .subcommands = {replay_command()}};
}

}  // namespace madang::mukjjippa
