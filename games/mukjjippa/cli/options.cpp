#include "games/mukjjippa/cli/options.hpp"

#include "engine/core/unicode.hpp"

namespace madang::mukjjippa {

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

}  // namespace madang::mukjjippa
