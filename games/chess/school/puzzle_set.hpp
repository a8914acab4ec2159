// Many puzzles, kept as their rows until one is wanted: ours, or those of a player's file.
#pragma once

#include "engine/core/random.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/school/puzzle_table.hpp"

namespace madang::chess {

// Of a longer file, a fair sample of so many is kept.
inline constexpr std::size_t kMostPuzzlesKept = 50'000;
inline constexpr std::size_t kMostFaultsNamed = 20;

struct ListedPuzzle {
    std::string row;  // In the columns of kPuzzleHeading.
    int rating = 0;

    [[nodiscard]] PuzzleRow cells() const { return cells_of(row); }
    // With themes and a rating, even if its file had none.
    [[nodiscard]] Puzzle puzzle() const;
};

struct PuzzleSet {
    std::vector<ListedPuzzle> puzzles;
    std::size_t good = 0;
    std::size_t bad = 0;
    std::vector<std::string> faults;  // The first few, each with its place.
};

// A page fetches it apart from the rest of chess, so its screens must wait for it.
inline constexpr const char* kPuzzlesAsset = "chess/puzzles.csv";

// Read on first use. Throws MissingAsset.
const PuzzleSet& bundled_puzzles();

// Reads a player's file a puzzle at a time, in memory that does not grow with the file. A bad row,
// or problem, costs only itself.
class PuzzleReader {
public:
    // In PGN each game has a set-up position, and its main line is the solution.
    enum class Format : std::uint8_t { Table, Pgn };

    PuzzleReader(TextStream stream, Format format, Language language, std::uint64_t seed);

    // False at the end.
    bool step();
    [[nodiscard]] double progress() const;

    PuzzleSet set;

private:
    bool read_problem();
    bool read_row();
    std::optional<std::string> next_line();
    void add(Puzzle puzzle);
    void refuse(std::string fault);

    Language language_;
    Random random_;
    std::optional<PgnReader> games_;
    std::optional<TextStream> text_;
    PuzzleTable table_;
    std::string piece_;
    std::size_t taken_ = 0;             // Of the piece.
    std::optional<std::string> ahead_;  // A line that was read, and began another row.
    std::int64_t count_ = 0;            // Of lines or games.
};

// Without an id, a rating or themes.
tl::expected<Puzzle, Phrase> problem_in(const GameTree& game);
// By its name: CSV, or the same with tabs.
bool is_puzzle_table(std::string_view path);

}  // namespace madang::chess
