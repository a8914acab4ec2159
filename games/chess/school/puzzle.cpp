#include "games/chess/school/puzzle.hpp"

#include <fmt/format.h>

#include "engine/core/fingerprint.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/engines/builtin/searcher.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/difficulty.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestSolution = 200;
// Enough to see whether a line has ended in a won position.
constexpr std::uint64_t kNodesToJudge = 5'000;
constexpr Score kClearLead = 150;
constexpr int kRealGain = 2;  // In pawns.

// A solution ends with the solver's move, unless a file adds the reply.
Color solver_of(const Sequence& line, Color usual, Result result) {
    const Position& end = line.end();
    const Color last = opposite(end.turn());
    const auto gain = [&](Color side) {
        return material_lead(end.board(), side) - material_lead(line.start().board(), side);
    };
    if (end.in_check() && !has_legal_move(end)) return last;
    if (last == line.side() && gain(last) >= kRealGain) return last;
    if (last == usual ? gain(last) > -kRealGain : result == win_for(last)) return last;
    if (result == Result::Draw || result == win_for(usual)) return usual;
    const Score score =
        Searcher(1).search({.position = end, .limits = {.nodes = kNodesToJudge}}).score;
    // Material that is taken in answer to a check, or into stalemate, was given up on purpose.
    const Color other = opposite(usual);
    const bool robbed = gain(other) >= kRealGain && has_legal_move(end) &&
                        !line.position(line.size() - (last == other ? 1 : 2)).in_check();
    return (last == usual ? -score : score) < (robbed ? kClearLead : -kClearLead) ? other : usual;
}

}  // namespace

std::string position_id(const Position& start) {
    return fmt::format("{:010x}", fingerprint_of(to_fen(start)) >> 24U);
}

Puzzle make_puzzle(const Position& before, Move lead_in, std::vector<Move> solution) {
    Puzzle puzzle{.before = before, .lead_in = lead_in, .solution = std::move(solution)};
    const Sequence line(puzzle.start(), puzzle.solution);
    puzzle.id = position_id(line.start());
    puzzle.rating = difficulty_of(line);
    puzzle.themes = fmt::format("{}", fmt::join(puzzle_themes(line), " "));
    return puzzle;
}

bool has_theme(std::string_view themes, std::string_view theme) {
    while (!themes.empty()) {
        if (take_until(themes, ' ') == theme) return true;
    }
    return false;
}

std::string to_row(const Puzzle& puzzle) {
    const Variant variant = puzzle.before.variant();
    std::string moves = to_uci(puzzle.lead_in, variant);
    for (const Move move : puzzle.solution) moves += ' ' + to_uci(move, variant);
    return fmt::format("{},{},{},{},{}", puzzle.id, to_fen(puzzle.before), moves, puzzle.rating,
                       puzzle.themes);
}

PuzzleRow cells_of(std::string_view row) {
    return {take_until(row, ','), take_until(row, ','), take_until(row, ','), take_until(row, ','),
            row};
}

Puzzle from_row(std::string_view row) {
    PuzzleRow cells = cells_of(row);
    const bool unled = cells.moves.starts_with(kNoLeadIn);
    if (unled) take_word(cells.moves);
    const Sequence line = read_line_of_play(cells.fen, cells.moves, Language::English).value();
    Puzzle puzzle = puzzle_for(unled ? line.side() : line.foe(), line);
    puzzle.id = cells.id;
    puzzle.rating = parse_number<int>(cells.rating).value_or(0);
    puzzle.themes = cells.themes;
    return puzzle;
}

Puzzle puzzle_in(const Sequence& line, Color usual, Result result) {
    return puzzle_for(solver_of(line, usual, result), line);
}

Puzzle puzzle_for(Color solver, const Sequence& line) {
    const bool is_led = solver != line.side();
    std::vector<Move> solution(line.moves().begin() + (is_led ? 1 : 0), line.moves().end());
    // A last reply leaves the solver nothing to find.
    if (solution.size() % 2 == 0 && !solution.empty()) solution.pop_back();
    return {.before = line.start(),
            .lead_in = is_led ? line.move(0) : Move{},
            .solution = std::move(solution)};
}

tl::expected<Sequence, std::string> read_line_of_play(std::string_view fen, std::string_view moves,
                                                      Language language) {
    const auto start = parse_fen(fen);
    if (!start) return tl::unexpected(describe(start.error(), language));
    Position position = *start;
    std::vector<Move> line;
    for (auto word = take_word(moves); !word.empty(); word = take_word(moves)) {
        const std::optional<Move> move = parse_uci(position, madang::ascii_lower(word));
        if (!move || move->is_null()) {
            return tl::unexpected(
                tr(language,
                   {"'{}' is not a legal move there, in UCI form such as e2e4.",
                    "'{}': 그 국면에서 둘 수 있는 UCI 형식의 수(예: e2e4)가 아닙니다.",
                    "'{}': 그 국면에서 둘 수 있는 UCI 형식의 수(예: e2e4)가 아니에요."},
                   printable(word)));
        }
        line.push_back(*move);
        position.play(*move);
        if (line.size() > kLongestSolution) break;
    }
    if (line.empty() || line.size() > kLongestSolution) {
        return tl::unexpected(tr(language,
                                 {"The FEN needs a comma and 1 to {} moves after it.",
                                  "FEN 뒤에는 쉼표와 1~{}개의 수가 있어야 합니다.",
                                  "FEN 뒤에는 쉼표와 1~{}개의 수가 있어야 해요."},
                                 kLongestSolution));
    }
    return Sequence(*start, line);
}

}  // namespace madang::chess
