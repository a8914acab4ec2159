#include <fmt/format.h>

#include "engine/cli/text_input.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/cli/command.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/school/difficulty.hpp"
#include "games/chess/school/puzzle_table.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLargestPuzzleFile = 256 * kMebibyte;
constexpr int kPuzzlesPerReport = 100;

int run_tactics(const Invocation& call) {
    Console& console = call.console;
    const auto text = read_given_file(call, *call.arguments.text("FILE"), kLargestPuzzleFile);
    if (!text) return console.error(describe(text.error(), console.language()));
    int status = kExitSuccess;
    PuzzleTable table;
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        std::vector<std::string> cells = table.cells(take_until(rest, '\n'));
        cells.resize(2);
        const auto [fen, moves] = std::pair(cells[0], cells[1]);
        if (folded(fen) == "fen" || fen.starts_with('#') || fen.starts_with("sep=") ||
            (fen.empty() && moves.empty()))
            continue;
        if (const auto solution = read_line_of_play(fen, moves, console.language())) {
            console.print_line(fmt::format("{},{}", difficulty_of(*solution),
                                           fmt::join(puzzle_themes(*solution), " ")));
        } else {
            // The answers stay in step with the puzzles.
            console.print_line(",");
            status =
                console.error(console.tr({"Line {}: {}", "{}행: {}"}, number, solution.error()));
        }
        if (number % kPuzzlesPerReport == 0)
            console.progress(console.tr({"Line {}", "{}행"}, with_commas(number)));
    }
    console.progress({});
    return status;
}

}  // namespace

Command tactics_command() {
    return {
        .name = "tactics",
        .summary = {"Name the themes of puzzles, and rate how hard they are",
                    "퍼즐의 주제를 찾고 난이도를 매깁니다"},
        .examples = {"echo 'r3k3/8/8/3N4/8/8/8/4K3 w,d5c7 e8d7 c7a8' | madang chess tactics -"},
        .options = {{.name = "FILE",
                     .help = {"Lines of FEN,MOVES with the solver to move, or - for standard input",
                              "푸는 쪽이 둘 차례인 FEN,MOVES 줄들. -는 표준 입력"},
                     .required = true}},
        .run = run_tactics,
    };
}

}  // namespace madang::chess
