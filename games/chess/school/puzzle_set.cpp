#include "games/chess/school/puzzle_set.hpp"

#include <utility>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/assets.hpp"
#include "engine/platform/unpacker.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestRow = 4096;
constexpr std::size_t kLongestProblem = 199;

bool has_board(std::string_view row) {
    return std::ranges::count(row, '/') >= 7;
}

bool has_open_quote(std::string_view row) {
    return std::ranges::count(row, '"') % 2 == 1;
}

}  // namespace

tl::expected<Puzzle, Phrase> problem_in(const GameTree& game) {
    if (game.diagram() || game.start() == Position()) {
        return tl::unexpected(
            Phrase{"It sets up no position to solve.", "풀어야 할 국면이 없어요."});
    }
    std::vector<Move> moves;
    for (const NodeId id : game.main_line()) {
        if (game.node(id).move.is_null() || moves.size() == kLongestProblem) break;
        moves.push_back(game.node(id).move);
    }
    if (!moves.empty()) {
        Puzzle puzzle =
            puzzle_in(Sequence(game.start(), moves), game.start().turn(), game.result());
        if (!puzzle.solution.empty()) return puzzle;
    }
    return tl::unexpected(Phrase{"It has no solution.", "정답이 없어요."});
}

Puzzle ListedPuzzle::puzzle() const {
    Puzzle read = from_row(row);
    if (read.rating > 0 && !read.themes.empty()) return read;
    Puzzle made = make_puzzle(read.before, read.lead_in, read.solution);
    if (read.rating > 0) made.rating = read.rating;
    return made;
}

const PuzzleSet& bundled_puzzles() {
    static const PuzzleSet kPuzzles = [] {
        // A test reads every row, so here they are only cut apart.
        const std::string text = read_asset(kPuzzlesAsset);
        PuzzleSet set;
        std::string_view rest = text;
        for (take_until(rest, '\n'); !rest.empty(); ++set.good) {
            ListedPuzzle& listed = set.puzzles.emplace_back();
            listed.row = trim(take_until(rest, '\n'));
            listed.rating = parse_number<int>(listed.cells().rating).value_or(0);
        }
        return set;
    }();
    return kPuzzles;
}

PuzzleReader::PuzzleReader(TextStream stream, Format format, Language language, std::uint64_t seed)
    : language_(language), random_(seed) {
    if (format == Format::Pgn) {
        games_.emplace(std::move(stream));
    } else {
        text_ = std::move(stream);
    }
}

bool PuzzleReader::step() {
    return games_ ? read_problem() : read_row();
}

double PuzzleReader::progress() const {
    if (games_) return games_->progress().value_or(0);
    return text_ ? text_->progress().value_or(0) : 1;
}

bool PuzzleReader::read_problem() {
    const std::optional<PgnGame> game = games_->next();
    if (!game) return false;
    ++count_;
    if (!*game) {
        refuse(describe(game->error(), language_));
    } else if (auto puzzle = problem_in(**game)) {
        add(*std::move(puzzle));
    } else {
        refuse(tr(language_, {"Game {}: {}", "{}번째 대국: {}"}, count_,
                  tr(language_, puzzle.error())));
    }
    return true;
}

bool PuzzleReader::read_row() {
    std::optional<std::string> row = ahead_ ? std::exchange(ahead_, {}) : next_line();
    if (!row) return false;
    const std::int64_t line = count_;
    // A quoted cell may go on over lines, but a lost quote must not swallow the puzzles after it.
    while (has_open_quote(*row) && row->size() <= kLongestRow && (ahead_ = next_line())) {
        if (has_board(*ahead_) && (has_board(*row) || !has_open_quote(*ahead_))) break;
        *row += ' ' + *std::exchange(ahead_, {});
    }
    auto puzzle = row->size() <= kLongestRow
                      ? table_.read(*row, language_)
                      : tl::unexpected(tr(language_, {"It is too long to be a puzzle.",
                                                      "퍼즐이라기에는 너무 길어요."}));
    if (puzzle && *puzzle) {
        add(**std::move(puzzle));
    } else if (puzzle) {
        refuse(tr(language_, {"Line {}: {}", "{}행: {}"}, with_commas(line), puzzle->error()));
    }
    return true;
}

std::optional<std::string> PuzzleReader::next_line() {
    std::string line;
    while (text_) {
        const std::size_t end = std::min(piece_.find('\n', taken_), piece_.size());
        if (line.size() <= kLongestRow) line.append(piece_, taken_, end - taken_);
        taken_ = end + 1;
        if (end < piece_.size()) break;
        const auto piece = text_->next();
        if (!piece) refuse(describe(piece.error(), language_));
        piece_ = piece.value_or("");
        taken_ = 0;
        if (piece_.empty()) text_.reset();
    }
    if (!text_ && line.empty()) return std::nullopt;
    ++count_;
    return line;
}

void PuzzleReader::add(Puzzle puzzle) {
    const std::size_t place =
        ++set.good <= kMostPuzzlesKept ? set.good - 1 : random_.below(set.good);
    if (place >= kMostPuzzlesKept) return;
    if (place == set.puzzles.size()) set.puzzles.emplace_back();
    // Other files use other ids, or the same ones for other puzzles.
    puzzle.id = position_id(puzzle.start());
    set.puzzles[place] = {to_row(puzzle), puzzle.rating};
}

void PuzzleReader::refuse(std::string fault) {
    if (++set.bad <= kMostFaultsNamed) set.faults.push_back(std::move(fault));
}

bool is_puzzle_table(std::string_view path) {
    const std::string extension = extension_inside(path_from(path));
    return extension == ".csv" || extension == ".tsv";
}

}  // namespace madang::chess
