#include "games/baseball/cli/command.hpp"

#include <algorithm>
#include <map>

#include "engine/core/unicode.hpp"
#include "games/baseball/coach/review.hpp"
#include "games/baseball/text/challenge.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/challenge/console.hpp"

namespace madang::baseball {
namespace {

std::vector<Option> game_options() {
    return {
        {.name = "--secret",
         .value = "135,589",
         .help = {"The secrets, one per game in order; random after that",
                  "게임마다 차례로 쓸 정답. 다 쓰면 무작위로 정합니다"}},
        {.name = "--digits",
         .value = "N",
         .help = {"Digits in a code, 3 or 4 (default: 3)", "자릿수, 3 또는 4 (기본값: 3)"},
         .range = IntegerRange{.min = kMinDigits, .max = kMaxDigits}},
        {.name = "--zero", .help = {"Allow the digit 0", "숫자 0도 씁니다"}},
    };
}

Variant read_variant(const Arguments& arguments) {
    return {.digits = arguments.integer("--digits").value_or(kMinDigits),
            .zero = arguments.has("--zero")};
}

using GamesBySecret = std::map<Code, std::vector<Pitch>>;

void print_paths(Console& console, const GamesBySecret& games) {
    for (const auto& [secret, pitches] : games) {
        for (const Pitch& pitch : pitches) {
            console.print(pitch.guess.text() + (pitch.strikes_out() ? "\n" : ","));
        }
    }
}

void print_totals(Console& console, const GamesBySecret& games) {
    size_t total = 0;
    size_t worst = 0;
    for (const auto& [secret, pitches] : games) {
        total += pitches.size();
        worst = std::max(worst, pitches.size());
    }
    console.say({"Secrets: {}", "정답 수: {}"}, games.size());
    console.say({"Total: {}", "합계: {}"}, total);
    console.say({"Mean: {:.4f}", "평균: {:.4f}"},
                static_cast<double>(total) / static_cast<double>(games.size()));
    console.say({"Worst: {}", "최악: {}"}, worst);
}

int run_solve(const Invocation& invocation) {
    constexpr size_t kGamesPerReport = 100;
    Console& console = invocation.console;
    const Variant variant = read_variant(invocation.arguments);
    const size_t secrets = all_codes(variant).size();
    GamesBySecret games;
    solve_all(variant, [&](Pitches pitches) {
        games[pitches.back().guess].assign(pitches.begin(), pitches.end());
        if (games.size() % kGamesPerReport == 0) {
            console.progress(fmt::format("{}/{}", games.size(), secrets));
        }
    });
    console.progress({});
    if (invocation.arguments.has("--paths")) {
        print_paths(console, games);
    } else {
        print_totals(console, games);
    }
    return kExitSuccess;
}

int set_code(const Invocation& call) {
    const std::string text = to_plain(call.arguments.text("CODE").value_or(""));
    const Variant variant{.digits = text.size() >= kMaxDigits ? kMaxDigits : kMinDigits,
                          .zero = call.arguments.has("--zero")};
    const auto secret = parse_code(text, variant);
    if (!secret) {
        return call.console.error(
            fmt::format("CODE '{}': {}", printable(text),
                        describe(secret.error(), variant, call.console.language())));
    }
    return print_puzzle(call, kCodeChallenge,
                        challenge_terms({.variant = variant, .secret = *secret}));
}

Command solve_command() {
    return {.name = "solve",
            .summary = {"Play the hints against every secret: total, mean and worst guesses",
                        "모든 정답을 힌트대로 풀어 시도 횟수의 합계, 평균, 최댓값을 구합니다"},
            .examples = {"madang baseball solve", "madang baseball solve --digits 4 --zero"},
            .options = {{.name = "--paths",
                         .help = {"Print each secret's guesses instead, the secret last",
                                  "정답마다 시도한 숫자들을 한 줄씩 출력합니다 (마지막이 정답)"}}},
            .inherits = {"--digits", "--zero"},
            .run = run_solve};
}

}  // namespace

tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language) {
    Options options;
    options.variant = read_variant(arguments);
    options.sets_up_game = std::ranges::any_of(
        game_options(), [&](const Option& option) { return arguments.has(option.name); });
    if (!arguments.has("--secret")) return options;

    const std::string list = to_plain(arguments.text("--secret").value_or(""));
    for (size_t start = 0; start <= list.size();) {
        const size_t end = std::min(list.find(',', start), list.size());
        const std::string_view text = trim(std::string_view(list).substr(start, end - start));
        const auto secret = parse_code(text, options.variant);
        if (!secret) {
            return tl::unexpected(fmt::format("--secret '{}': {}", printable(text),
                                              describe(secret.error(), options.variant, language)));
        }
        options.secrets.push_back(*secret);
        start = end + 1;
    }
    return options;
}

Command command() {
    return {.name = "baseball",
            .summary = {"Number baseball: find the secret digits from strikes and balls",
                        "숫자 야구: 스트라이크와 볼을 단서로 숫자를 맞힙니다"},
            .examples = {"madang baseball --digits 4 --zero",
                         "madang baseball --console --secret 135,589"},
            .options = game_options(),
            .usage_fault = fault_of<read_options>,
            .run = play_on_console,
            .subcommands = {solve_command()}};
}

Command challenge_command() {
    return {
        .name = "baseball",
        .summary = {"Set a friend a code", "친구에게 숫자 문제를 냅니다"},
        .examples = {"madang challenge baseball 425", "madang challenge baseball 4025 --zero"},
        .options = {{.name = "CODE",
                     .help = {"Three or four different digits", "서로 다른 숫자 세 개 또는 네 개"},
                     .required = true},
                    game_options().back()},
        .run = set_code};
}

}  // namespace madang::baseball
