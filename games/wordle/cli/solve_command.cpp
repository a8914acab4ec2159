#include "games/wordle/cli/command.hpp"
#include "games/wordle/cli/options.hpp"
#include "games/wordle/coach/strategy.hpp"

namespace madang::wordle {
namespace {

void print_paths(Console& console, const Strategy& strategy) {
    for (const Path& path : strategy.paths) console.print_line(joined(path, ","));
}

void print_summary(Console& console, const Strategy& strategy, const StrategyOptions& options) {
    const std::size_t total = strategy.total_guesses();
    const double mean = static_cast<double>(total) / static_cast<double>(strategy.paths.size());
    console.say({"First guess: {}", "첫 단어: {}"}, strategy.paths.front().front().text());
    console.say({"Answers: {}", "정답 수: {}"}, strategy.paths.size());
    console.say({"Total: {}", "합계: {}"}, total);
    console.say({"Mean: {:.4f}", "평균: {:.4f}"}, mean);
    console.say({"Worst: {}", "최악: {}"}, strategy.worst_guesses());
    console.say({"Lost: {}", "실패: {}"}, strategy.losses());
    if (!options.exact) {
        console.say({"Found by a quick search; --exact proves the optimum.",
                     "빠른 탐색의 결과입니다. --exact를 쓰면 최적해를 증명합니다."});
    } else if (options.first) {
        console.say(
            {"Proven best for this first guess.", "이 첫 단어에서는 최선임을 증명했습니다."});
    } else {
        console.say(
            {"Proven best of all first guesses.", "모든 첫 단어 중 최선임을 증명했습니다."});
    }
}

int solve(const Invocation& invocation) {
    Console& console = invocation.console;
    const Arguments& arguments = invocation.arguments;
    const auto book = chosen_book(arguments, console);
    if (!book) return console.error(book.error());

    StrategyOptions options{.hard = arguments.has("--hard"), .exact = arguments.has("--exact")};
    if (const auto text = arguments.text("--first")) {
        const auto first = accepted_word("--first", *text, *book, console.language());
        if (!first) return console.error(first.error());
        options.first = *first;
    }

    const auto strategy = find_strategy(*book, options, progress_on(console));
    console.progress({});
    if (!strategy) {
        return console.error(console.tr(
            {"This word book is too large for --exact; solve it without, or with a --first guess "
             "that leaves fewer words",
             "--exact로 풀기에는 단어 목록이 너무 큽니다. --exact를 빼거나, 후보를 더 많이 줄이는 "
             "단어를 --first로 지정해 주세요"}));
    }
    if (arguments.has("--paths")) {
        print_paths(console, *strategy);
    } else {
        print_summary(console, *strategy, options);
    }
    return kExitSuccess;
}

}  // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = {"Solve every answer of the word book and count the guesses",
                    "단어 목록의 모든 정답을 풀고 시도 횟수를 셉니다"},
        .examples = {"madang wordle solve --first crane --exact", "madang wordle solve --book ko",
                     "madang wordle solve --words answers.txt --guesses more.txt --hard --paths"},
        .options = {{.name = "--first",
                     .value = "WORD",
                     .help = {"Open with this guess", "이 단어로 시작합니다"}},
                    {.name = "--exact",
                     .help = {"Prove the optimum; without --first this takes a long time",
                              "최적해를 증명합니다. --first가 없으면 오래 걸립니다"}},
                    {.name = "--paths",
                     .help = {"Print the guesses for each answer instead of the totals",
                              "합계 대신 정답마다 입력한 단어들을 출력합니다"}}},
        .inherits = {"--book", "--words", "--guesses", "--strict", "--hard"},
        .run = solve,
    };
}

}  // namespace madang::wordle
