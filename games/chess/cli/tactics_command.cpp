#include "games/chess/cli/tactics_command.hpp"

#include <fmt/format.h>

#include "engine/cli/text_input.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/motifs/puzzle.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLargestPuzzleFile = 256 * kMebibyte;
constexpr std::size_t kLongestSolution = 200;
constexpr int kPuzzlesPerReport = 100;

// A spreadsheet may have put quotes around it.
std::string_view bare(std::string_view cell) {
    cell = trim(cell);
    const bool quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return quoted ? cell.substr(1, cell.size() - 2) : cell;
}

struct PuzzleLine {
    std::string_view fen;
    std::string_view moves;
};

PuzzleLine split_puzzle(std::string_view line) {
    constexpr std::string_view kSeparators = ",;\t";
    const std::size_t cut = std::min(line.find_first_of(kSeparators), line.size());
    const std::string_view rest = line.substr(std::min(cut + 1, line.size()));
    return {bare(line.substr(0, cut)), bare(rest.substr(0, rest.find_first_of(kSeparators)))};
}

tl::expected<Sequence, std::string> read_solution(PuzzleLine puzzle, Language language) {
    const auto start = parse_fen(puzzle.fen);
    if (!start) return tl::unexpected(describe(start.error(), language));
    Position position = *start;
    std::vector<Move> moves;
    for (auto word = take_word(puzzle.moves); !word.empty(); word = take_word(puzzle.moves)) {
        const std::optional<Move> move = parse_uci(position, ascii_lower(word));
        if (!move || move->is_null()) {
            return tl::unexpected(
                tr(language,
                   {"'{}' is not a legal move there, in UCI form such as e2e4.",
                    "'{}': 그 국면에서 둘 수 있는 UCI 형식의 수(예: e2e4)가 아닙니다."},
                   printable(word)));
        }
        moves.push_back(*move);
        position.play(*move);
        if (moves.size() > kLongestSolution) break;
    }
    if (moves.empty() || moves.size() > kLongestSolution) {
        return tl::unexpected(tr(language,
                                 {"The FEN needs a comma and 1 to {} moves after it.",
                                  "FEN 뒤에는 쉼표와 1~{}개의 수가 있어야 합니다."},
                                 kLongestSolution));
    }
    return Sequence(*start, moves);
}

int run_tactics(const Invocation& call) {
    Console& console = call.console;
    const auto text = read_given_file(call, *call.arguments.text("FILE"), kLargestPuzzleFile);
    if (!text) return console.error(describe(text.error(), console.language()));
    int status = kExitSuccess;
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        const PuzzleLine puzzle = split_puzzle(take_until(rest, '\n'));
        const bool heading = ascii_lower(puzzle.fen) == "fen";
        if (heading || puzzle.fen.starts_with('#') || (puzzle.fen.empty() && puzzle.moves.empty()))
            continue;
        if (const auto solution = read_solution(puzzle, console.language())) {
            console.print_line(fmt::format("{},{}", puzzle_rating(*solution),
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
