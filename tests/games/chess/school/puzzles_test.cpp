#include <set>

#include "engine/core/fingerprint.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/school/difficulty.hpp"
#include "games/chess/school/judge.hpp"
#include "games/chess/school/mining.hpp"
#include "games/chess/school/puzzle_set.hpp"
#include "games/chess/school/wording.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

constexpr std::string_view kFork = "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8";

PuzzleSet puzzles_of(const std::string& text, PuzzleReader::Format format) {
    PuzzleReader reader(TextStream::over(text), format, Language::English, 0);
    while (reader.step()) continue;
    return reader.set;
}

PuzzleSet table_of(const std::string& text) {
    return puzzles_of(text, PuzzleReader::Format::Table);
}

std::string moves_of(const PuzzleSet& set) {
    REQUIRE(set.puzzles.size() == 1);
    return std::string(set.puzzles[0].cells().moves);
}

TEST_CASE("The bundled puzzles are all playable, distinct and of every kind") {
    const PuzzleSet& set = bundled_puzzles();
    CHECK(set.puzzles.size() >= 10'000);
    std::set<std::string> ids;
    std::map<std::string, int> themes;
    int mates = 0;
    for (const ListedPuzzle& listed : set.puzzles) {
        const Puzzle puzzle = from_row(listed.row);
        ids.insert(position_id(puzzle.start()));
        REQUIRE(to_row(puzzle) == listed.row);
        REQUIRE(read_task(task_of(puzzle)).value().line == puzzle.solution);
        mates += has_theme(puzzle.themes, "mate") ? 1 : 0;
        for (const PuzzleTheme& theme : kThemes)
            themes[theme.key] += has_theme(puzzle.themes, theme.key) ? 1 : 0;
    }
    CHECK(ids.size() == set.puzzles.size());
    for (const auto& [theme, count] : themes) {
        CAPTURE(theme);
        CHECK(count >= 50);
    }
    CHECK(std::ranges::min(set.puzzles, {}, &ListedPuzzle::rating).rating < 800);
    const auto over = [&](int least) {
        return std::ranges::count_if(
            set.puzzles, [=](int rating) { return rating > least; }, &ListedPuzzle::rating);
    };
    CHECK(over(1800) >= 1500);
    CHECK(over(2000) >= 500);
    CHECK(mates < std::ssize(ids) / 3);
    CHECK(themes["endgame"] < std::ssize(ids) * 2 / 5);
}

TEST_CASE("The puzzles of version 1.0.0 keep their ids") {
    std::set<std::string_view> ids;
    for (const ListedPuzzle& listed : std::span(bundled_puzzles().puzzles).first(3454))
        ids.insert(listed.cells().id);
    std::uint64_t print = kEmptyFingerprint;
    for (const std::string_view id : ids) print = fingerprint_of(id, print);
    CHECK(print == 0x16e0f19f0be99c17);
}

TEST_CASE("A defence is known by the threat that it meets, and says so") {
    const Puzzle puzzle =
        table_of("5rk1/p3p1qp/2p3p1/8/2P1p3/P2PB2P/n4PP1/1R1Q2K1 w - - 0 35,d1b3 a2c3,1")
            .puzzles.at(0)
            .puzzle();
    CHECK(puzzle.themes == "defence endgame oneMove");
    Attempt attempt(read_task(task_of(puzzle)).value());
    CHECK_THAT(request_text(attempt, Language::English), StartsWith("You are in danger."));
    attempt.play({Step::Kind::Last, puzzle.solution});
    CHECK_THAT(moral_of(attempt, Language::English).text, StartsWith("That holds. The threat was"));
}

TEST_CASE("A solution that stops short of its mate is not said to win a pawn") {
    Attempt attempt(
        read_task(task_of(from_row("x,6k1/pp3ppp/8/6NQ/8/8/8/6K1 b - - 0 1,a7a6 h5f7,1,")))
            .value());
    attempt.play({Step::Kind::Last, attempt.ahead()});
    CHECK(moral_of(attempt, Language::English).text == "2. Qxf7+ forces mate in 2.");
}

TEST_CASE("A wrong try in a defence is told what it loses, and not of a chance that has gone") {
    const auto why = [](std::string_view row, Move move) {
        const Attempt attempt(read_task(task_of(from_row(row))).value());
        const Judgement judgement = judge(attempt, move, *make_engine(), Language::English);
        CHECK(judgement.step.kind == Step::Kind::Wrong);
        CHECK_FALSE(judgement.answer.empty());
        return judgement.why;
    };
    CHECK_THAT(
        why("x,5rk1/p3p1qp/2p3p1/8/2P1p3/P2PB2P/n4PP1/1R1Q2K1 w - - 0 35,d1b3 a2c3,1,defence",
            Move(Square::G7, Square::C3)),
        ContainsSubstring("Qxa2"));
    CHECK_THAT(why("x,6rk/pp2r2p/1b1Npq2/5p2/3R4/6PB/PP2QP1P/4R1K1 b - - 0 23,f6d4 d6f5,1,defence",
                   Move(Square::D6, Square::B5)),
               !ContainsSubstring("away") && !ContainsSubstring("chance"));
}

TEST_CASE(
    "The hint at my own mistake speaks of the move, since nothing need have been threatened") {
    const auto hint = [](bool own) {
        TaskFields task{{"goal", "solve"},
                        {"fen", "4k3/8/8/8/8/8/8/R3K3 w"},
                        {"line", "a1a7"},
                        {"themes", "defence"}};
        if (own) task["worth"] = "500";
        Attempt attempt(read_task(task).value());
        attempt.play({});
        return hint_text(attempt, Language::English);
    };
    CHECK_THAT(hint(true), StartsWith("The move that you played allowed something."));
    CHECK(hint(false) == "What does your opponent threaten?");
}

TEST_CASE("A quiet move is rated far above a mate on the back rank") {
    const auto rating = [](const char* fen, const char* moves) {
        return difficulty_of(read_line_of_play(fen, moves, Language::English).value());
    };
    CHECK(rating("6k1/5ppp/8/8/8/8/8/R5K1 w", "a1a8") < 900);
    CHECK(rating("r1q4k/1pp4p/p2b1N2/4p3/2BP4/4BP2/PP3P1P/2K3R1 w", "e3h6 c8f8 h6f8") > 1600);
    CHECK(rating("kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6 b7a6 b6b7") > 1200);
}

TEST_CASE("A blunder in a game becomes a puzzle") {
    const GameTree game =
        parse_pgn("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#")
            .value();
    const std::vector<Puzzle> puzzles = find_puzzles(game, *make_engine());
    REQUIRE_FALSE(puzzles.empty());
    CHECK_THAT(to_row(puzzles.back()), ContainsSubstring(",g4d1 c4f7 e8e7 c3d5,"));
    CHECK(has_theme(puzzles.back().themes, "mateIn2"));
}

TEST_CASE("A table reads the same however it was saved") {
    const std::string fork(kFork);
    const std::string clean = table_of("x," + fork + ",900,fork short").puzzles.at(0).row;
    const std::string text = GENERATE_COPY(
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,"
        "OpeningTags\nx," +
            fork + ",900,75,90,12,fork short,https://a.b/c,\n",
        "x," + fork + ",900,75,90,12,fork short,url\r\n\r\n,,,\r\n",
        "\xEF\xBB\xBFthemes,rating,fen,moves\n\"fork short\",\"900\"," + fork,
        std::string("sep=;\nFEN;Moves;Rating;Themes\nr3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1; H7H6 d5c7 "
                    "e8d7 c7a8 ;900;fork short"));
    const PuzzleSet set = table_of(text);
    CHECK(set.bad == 0);
    CHECK(set.puzzles.at(0).row == clean);
}

TEST_CASE("Commas in a quoted cell part no columns") {
    const PuzzleSet set =
        table_of("\"a,1\",6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1,g8h8 a1a8,\"1,322\",\"mate,short\"\n");
    const Puzzle puzzle = set.puzzles.at(0).puzzle();

    CHECK(puzzle.rating == 1322);
    CHECK(puzzle.themes == "mate short");
}

TEST_CASE("A spreadsheet's ids, notes and ratings load as written") {
    const std::string fen = "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1";
    const std::string moves = "h7h6 d5c7 e8d7 c7a8";
    const std::string row =
        GENERATE(as<std::string>(), "2,5E+07;{};{};1,480;fork", "#7,{},{},1480,fork",
                 "#NAME?\t{}\t{}\t1 480\tfork", "x,{},{},1,480,fork", "x;{};{};1.480,00;fork",
                 "x,{},{},1480.0,fork", "x,{},{},1.480E+03,fork",
                 "\"say \"\"a,\nb\"\"\",{},{},\"1’480\",fork", "{},{},1480,fork,\"two\nlines\"",
                 "# ours\n#;Moves;Themes;FEN;Rating\n3,1;{1};fork;{0};1480");
    CAPTURE(row);
    const PuzzleSet set = table_of(fmt::format(fmt::runtime(row), fen, moves));
    CHECK(set.faults.empty());
    CHECK_THAT(set.puzzles.at(0).row, EndsWith(fmt::format(",{},{},1480,fork", fen, moves)));
}

TEST_CASE("A lost quote costs no other row") {
    const PuzzleSet set = table_of(fmt::format("\"a,{0}\nb,{0}\nc,{0},5,\"x\nd,{0}\n", kFork));
    CHECK(set.good == 3);
    CHECK_THAT(set.faults.at(0), StartsWith("Line 1: "));
}

TEST_CASE("The solver is the side that wins, whoever moves first") {
    const std::string white = "q3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1";
    const std::string black = "q3k3/7p/8/3N4/8/8/P6P/4K3 b - - 0 1";
    const auto row = [](const std::string& fen, const char* moves) {
        return moves_of(table_of(fmt::format("FEN,Moves\n{},{}", fen, moves)));
    };
    CHECK(row(white, "d5c7 e8d7 c7a8") == "0000 d5c7 e8d7 c7a8");
    CHECK(row(white, "d5c7 e8d7 c7a8 d7c6") == "0000 d5c7 e8d7 c7a8");
    CHECK(row(black, "h7h6 d5c7 e8d7 c7a8 d7c6") == "h7h6 d5c7 e8d7 c7a8");
    CHECK(row("7k/6pp/8/8/8/8/8/K3R3 w", "e1e8") == "0000 e1e8");

    const auto problem = [](const std::string& fen, const char* moves) {
        return moves_of(
            puzzles_of(fmt::format("[FEN \"{}\"]\n{}", fen, moves), PuzzleReader::Format::Pgn));
    };
    CHECK(problem(black, "h6 Nc7+ Kd7 Nxa8 *") == "h7h6 d5c7 e8d7 c7a8");
    CHECK(problem(black, "h6 Nc7+ Kd7 Nxa8 Kc6 *") == "h7h6 d5c7 e8d7 c7a8");
    CHECK(problem(white, "Nc7+ Kd7 Nxa8 Kc6 *") == "0000 d5c7 e8d7 c7a8");
    CHECK(problem(white, "Nc7+ Kd7 Nxa8 0-1") == "0000 d5c7 e8d7 c7a8");
    // The rook is won, though the game may not be.
    CHECK(problem("4k2r/8/8/8/8/8/3B4/4K3 b", "Kd7 Bc3 Ke6 Bxh8 *") == "e8d7 d2c3 d7e6 c3h8");
    // A sacrifice, cut off before its point.
    CHECK(problem("2r3k1/5ppp/8/8/8/8/q3RPPP/4R1K1 w", "Re8+ Rxe8 *") == "0000 e2e8");
}

TEST_CASE("Bad rows are counted and named, and the rest load") {
    const PuzzleSet set = table_of(
        fmt::format("a,{0}\nb,8/8 w,e2e4\nc,{0} e2e4\n{1}\nd,k7/8/8/8/8/8/P7/K7 w,a2a3\ne,{0}",
                    kFork, std::string(200'000, 'x')));
    CHECK(set.good == 2);
    REQUIRE(set.faults.size() == 4);
    CHECK_THAT(set.faults[1], StartsWith("Line 3: 'e2e4' is not a legal move"));
    CHECK(set.faults[2] == "Line 4: It is too long to be a puzzle.");
    CHECK(has_theme(set.puzzles[0].puzzle().themes, "fork"));
}

TEST_CASE("Of a long table only so many are kept, from all over it") {
    std::string text;
    for (std::size_t row = 0; row < kMostPuzzlesKept + 10'000; ++row) {
        text += fmt::format("x,{},{}\n", kFork, row < kMostPuzzlesKept ? 1 : 2);
    }
    const PuzzleSet set = table_of(text);
    CHECK(set.good == kMostPuzzlesKept + 10'000);
    CHECK(set.puzzles.size() == kMostPuzzlesKept);
    CHECK(std::abs(std::ranges::count(set.puzzles, 2, &ListedPuzzle::rating) - 8'333) < 300);
}

TEST_CASE("A PGN of problems finds who solves") {
    const std::string text =
        "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w\"]\n1. Ra8# *\n\n[FEN \"6k1/p4ppp/8/8/8/8/8/1R4K1 "
        "b\"]\n1... a6 2. Rb8# *\n\n"
        "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w\"]\n*\n\n[Event \"a game\"]\n1. e4 *\n";
    const PuzzleSet set = puzzles_of(text, PuzzleReader::Format::Pgn);
    REQUIRE(set.good == 2);
    CHECK(set.puzzles[0].puzzle().lead_in.is_null());
    CHECK(set.puzzles[1].puzzle().solution == std::vector{Move(Square::B1, Square::B8)});
    CHECK(set.faults == std::vector<std::string>{"Game 3: It has no solution.",
                                                 "Game 4: It sets up no position to solve."});
}

}  // namespace
}  // namespace madang::chess
