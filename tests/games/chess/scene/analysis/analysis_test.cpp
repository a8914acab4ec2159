#include "games/chess/scene/analysis/analysis_screen.hpp"

#include "games/chess/library/scene/rows.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/scene/board/board_grid.hpp"
#include "games/chess/scene/window_shell.hpp"
#include "tests/games/chess/coach/review/hasty_engine.hpp"
#include "tests/games/chess/engines/scripted_engine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::chess {
namespace {

using enum madang::Key;

constexpr std::string_view kNoMoves = "[Event \"?\"] *";
constexpr std::string_view kScholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
constexpr std::string_view kAnnotated = R"([White "Kim"] [Black "이세돌"]
    {A lesson} 1. e4 e5 {The open game} (1... c5 2. Nf3 (2. c3 {Alapin} d5) 2... d6) (1... e6)
    2. Bc4!? Nc6 3. Qh5 Nf6 4. Qxf7# 1-0)";

class Desk : public testing::Stage {
public:
    using Stage::Stage;

    static AnalysisSetup hasty(AnalysisSetup setup) {
        setup.engine_factory = [](const EngineOptions& options) -> std::unique_ptr<Engine> {
            return std::make_unique<HastyEngine>(options);
        };
        return setup;
    }

    std::shared_ptr<WindowShell> shell() {
        return std::make_shared<WindowShell>(context(), engine);
    }

    void study(std::string_view pgn, AnalysisSetup setup = {}) {
        close_all();
        setup.game = parse_pgn(pgn).value();
        open(shell()->review_of(hasty(std::move(setup))).value());
        settle();
    }

    void move(Square from, Square to, Color bottom = Color::White) {
        const BoardGrid grid{rect_of("board"), bottom};
        drag(grid.rect(from).center(), grid.rect(to).center());
        settle();
    }

    void choose(std::string_view menu, std::string_view item) {
        click(menu, menu.starts_with("node") ? MouseButton::Right : MouseButton::Left);
        click(item);
        settle();
    }

    GameTree copied() {
        ctrl('c');
        return parse_pgn(clipboard()).value();
    }

    std::filesystem::path engine;
};

TEST_CASE("the move list shows long move numbers, and a long comment to its end") {
    Desk desk;
    desk.study(R"([FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 9998"] 9998. Ra2 Kd7 9999. Ra3 *)");
    CHECK(desk.shows(" 9998 "));

    std::string comment;
    for (int i = 0; i < 3000; ++i) comment += fmt::format("Way{} 긴생각 ", i);
    desk.study("1. d4 {" + comment + "fin} d5 *");
    CHECK(desk.shows("Way0 긴생각 Way1 긴생각 Way2 긴생각 Way3 긴생각 Way4 긴생각 Way5"));
    desk.press(End);
    desk.settle();
    CHECK(desk.shows("Way2997 긴생각 Way2998 긴생각 Way2999 긴생각 fin"));
}

TEST_CASE("a game is reviewed on opening, and stepped through by keys, buttons and wheel") {
    Desk desk;
    desk.study(kScholarsMate);
    CHECK(desk.shows("Nf6??"));
    CHECK(desk.shows("Accuracy"));
    desk.press(End);
    desk.press(Left);
    CHECK(desk.shows("3... Nf6 · Blunder"));
    CHECK(desk.shows("can give mate in 1 with 4. Qxf7#."));
    desk.click("first");
    desk.click("next");
    desk.wheel(desk.rect_of("board").center(), 2);
    CHECK(desk.shows("2. Bc4 · "));
    CHECK(desk.shows("Bishop's Opening"));
    desk.click("node.2");
    CHECK(desk.shows("1... e5 · "));
}

TEST_CASE("a finished game opens on its summary, and is walked through moment by moment") {
    Desk desk;
    desk.study(R"([BlackElo "1540"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0)",
               {.bottom = Color::Black, .player = Color::Black});
    CHECK(desk.shows("You stayed in the game until 3... Nf6."));
    CHECK_FALSE(desk.has("line.0"));
    for (int page = 0; page < 5 && !desk.shows("The turning point"); ++page) desk.press(Enter);
    CHECK(desk.shows("3... Nf6 allows mate"));
    CHECK(desk.shows("rated 1540 would find"));
    CHECK(desk.shows("% would play Nf6."));
    CHECK(desk.shows("Next time"));
    desk.click("show");
    desk.advance(1s);
    CHECK_THAT(desk.reading(), ContainsSubstring("f7, white queen"));
    desk.settle();
    desk.click("try");
    desk.type("Qe7\n");
    desk.settle();
    desk.click("next");
    CHECK(desk.shows("The turning point"));
    desk.click("onward");
    CHECK(desk.shows("One thing to keep"));
    desk.click("lines");
    desk.press(Left);
    desk.settle();
    CHECK(desk.shows("3... Nf6 · Blunder"));
    CHECK(desk.has("line.0"));
    desk.press(PageUp);
    CHECK(desk.shows("Well played"));
    CHECK(desk.shows("is a book move"));
    desk.click("try");
    CHECK(desk.shows("Find the best move."));
}

TEST_CASE("every page of the walk fits") {
    const bool korean = GENERATE(false, true);
    Desk desk({.language = korean ? Language::Korean : Language::English, .dark_theme = korean});
    desk.study(
        R"([Site "Madang"] [White "Bandal"] [WhiteElo "1600"] [Black "Player"] 1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3
        5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Nxe4 8. Bxf7+ Kd7 9. Qe6# 1-0)",
        {.bottom = Color::Black, .player = Color::Black});
    CHECK(desk.layout_faults() == "");
    int pages = 0;
    do {
        desk.click("onward");
        desk.settle();
        CHECK(desk.layout_faults() == "");
    } while (++pages < 7 && desk.has("try"));
    CHECK((pages >= 4 && pages <= 6));
    desk.click("onward");
    desk.click("moment.14");
    CHECK(desk.shows(korean ? "승부처" : "The turning point"));
}

TEST_CASE("the graph and the counts of faults lead to their moves") {
    Desk desk;
    desk.study(kScholarsMate);
    const Rect graph = desk.rect_of("graph");
    desk.click_at({graph.right() - 1, graph.center().y});
    CHECK(desk.shows("4. Qxf7# · Best move"));
    desk.click("faults.1.4");
    CHECK(desk.shows("3... Nf6 · Blunder"));
    desk.click("best");
    CHECK(desk.shows("A variation."));
}

TEST_CASE("three live lines can be played, and switched off") {
    Desk desk;
    desk.study(kNoMoves);
    REQUIRE(desk.has("line.2"));
    desk.click("line.0");
    CHECK(desk.copied().main_line().size() == 1);
    desk.click("live");
    desk.settle();
    CHECK_FALSE(desk.has("line.0"));
    desk.click("review");
    desk.settle();
    CHECK(desk.has("graph"));
}

TEST_CASE("a different move starts a variation, which can be promoted and deleted") {
    Desk desk;
    desk.study(kScholarsMate);
    desk.press(Right);
    desk.move(Square::C7, Square::C5);
    desk.type("Nf3\n");
    CHECK(desk.shows("1... c5 2. Nf3"));
    CHECK(desk.shows("Sicilian"));
    CHECK(desk.copied().main_line().size() == 7);

    desk.choose("node.9", "promote");
    CHECK(desk.copied().main_line().size() == 3);
    desk.press(Left);
    desk.press(Down);
    CHECK_FALSE(desk.shows("Sicilian"));
    desk.press(Up);
    desk.press(Delete);
    desk.click("confirm");
    CHECK(desk.copied().main_line().size() == 7);
    CHECK_FALSE(desk.has("node.8"));
}

TEST_CASE("comments, variations and the review of an imported game are there the next time") {
    Desk desk;
    desk.study(kAnnotated);
    CHECK(desk.shows("The open game"));
    desk.type("d4\n");
    desk.choose("more", "comment");
    desk.type("Queen's pawn\n");
    desk.close_all();

    const auto history = desk.store().history({.mode = kAnalysisMode});
    REQUIRE(history.size() == 1);
    CHECK(heading_in_history(history[0], {}, {}).title == "Kim – 이세돌");
    SECTION("from the same file") {
        desk.open(
            desk.shell()->review_of(Desk::hasty({.game = parse_pgn(kAnnotated).value()})).value());
    }
    SECTION("from the history") {
        desk.open(desk.shell()
                      ->review_of(desk.store().load(history[0].id).value(), Desk::hasty({}))
                      .value());
    }
    CHECK(desk.shows("Queen's pawn"));
    CHECK_THAT(desk.reading(), ContainsSubstring("Alapin"));
    CHECK(desk.enabled("faults.1.4"));
    CHECK_FALSE(desk.shows("Reviewing"));
}

TEST_CASE("a played game keeps its variations when it goes on") {
    Desk desk;
    const SavedGame saved = desk.store().begin({.kind = "chess", .moves = {"e2e4"}});
    desk.study("1. e4 *", {.played = saved.id});
    desk.type("c5\n");
    desk.study("1. e4 e5 2. Nf3 *", {.played = saved.id});
    CHECK(desk.shows("1... c5"));
    CHECK(desk.shows("2. Nf3 · "));
    CHECK(desk.store().count({}) == 1);
    CHECK(field(desk.store().load(saved.id).value().attachments, "review").starts_with("review 1"));
}

TEST_CASE("moves that were taken back leave the main line, but are kept") {
    Desk desk;
    const SavedGame saved = desk.store().begin({.kind = "chess", .moves = {"e2e4"}});
    desk.study("1. e4 e5 2. Nf3 Nc6 *", {.played = saved.id});
    desk.study("1. e4 e5 0-1", {.played = saved.id});
    CHECK(desk.copied().main_line().size() == 2);
    CHECK(desk.shows("1... e5 2. Nf3 Nc6"));
}

TEST_CASE("a comment's arrows and circles are drawn") {
    CHECK(recorded_shapes("[%csl Yf7] [%note Ga1] [%cal Ge2e4,Rd1h5,Gz9a1]") ==
          std::vector<Shape>{{Square::F7, Square::F7, kYellowMark},
                             {Square::E2, Square::E4, kGreenMark},
                             {Square::D1, Square::H5, kRedMark}});
}

TEST_CASE("a mistake is retried by mouse") {
    Desk desk;
    desk.study(kScholarsMate, {.player = Color::Black});
    desk.click("retry");
    desk.settle();
    CHECK(desk.shows("You played Nf6 here."));
    CHECK_FALSE(desk.has("line.0"));
    desk.move(Square::D8, Square::E7, Color::Black);
    CHECK(desk.shows("Solved"));
    CHECK(desk.shows("can give mate in 1 with 4. Qxf7#."));
    desk.click("next");
    CHECK(desk.shows("How the game went"));
}

TEST_CASE("the board opens at the move asked for, with names that fit") {
    Desk desk;
    desk.study(R"([White "Garry K. Kasparov"] [Black "Madang level 3"] 1. e4 e5 2. Nf3 *)",
               {.ply = 2, .subtitle = "Level 3"});
    CHECK(desk.shows("1... e5 · "));
    CHECK(desk.shows("Level 3"));
    CHECK(desk.shows("Kasparov"));
    CHECK(desk.shows("Computer"));
}

TEST_CASE("without a player, the side that erred is retried") {
    Desk desk;
    desk.study(kScholarsMate);
    desk.ctrl('f');
    CHECK(desk.shows("Retry Black's mistakes"));
    desk.study("1. e4 f6 2. d4 g5 3. Qh5# 1-0");
    CHECK(desk.shows("Retry Black's mistakes"));
}

TEST_CASE("a mistake is retried by keys") {
    Desk desk;
    desk.study(kScholarsMate, {.player = Color::Black});
    desk.activate("retry");
    desk.type("Nf6\n");
    desk.settle();
    CHECK(desk.shows("can give mate in 1 with 4. Qxf7#."));
    desk.press(Enter);
    for (int hint = 0; hint < 3; ++hint) desk.ctrl('h');
    CHECK(desk.shows("Move the "));
    desk.type("Qe7\n");
    desk.settle();
    desk.press(Enter);
    desk.activate("retry");
    desk.press(Escape);
    CHECK(desk.has("retry"));
    CHECK(school_record(desk.store()).repetitions.empty());
}

TEST_CASE("an engine that crashes is reported once, and the review is still made") {
    testing::TempFolder folder;
    Desk desk;
    desk.engine = testing::scripted_engine(folder, "exit 1");
    desk.study(kScholarsMate);
    CHECK(desk.shows("The engine Scripted 1.0 quit unexpectedly."));
    desk.click("ok");
    desk.press(Right);
    desk.settle();
    CHECK(desk.depth() == 1);
    CHECK(desk.shows("Nf6??"));
    desk.click("lines");
    CHECK(desk.shows("Madang"));
}

TEST_CASE("the chosen engine is remembered") {
    testing::TempFolder folder;
    Desk desk;
    desk.study(kNoMoves);
    desk.choose("engine", "engine.other");
    desk.type(
        testing::scripted_engine(folder, "echo info score cp 77 pv a2a3; echo bestmove a2a3") +
        "\n");
    desk.study(kNoMoves);
    CHECK(desk.shows("+0.77"));
    CHECK(desk.shows("Scripted 1.0"));
    desk.choose("engine", "engine.0");
    CHECK(desk.shows("Madang"));
}

TEST_CASE("a pasted position replaces the board, and can be played from") {
    Desk desk;
    desk.study(kScholarsMate);
    desk.paste("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    desk.settle();
    CHECK(desk.depth() == 1);
    CHECK(desk.shows("1. Ra8#"));
    desk.choose("more", "play-from-here");
    desk.click("start");
    CHECK(field(latest_match(desk.store()).value().setup, "fen") ==
          "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    CHECK(desk.shows("Your move"));
    CHECK(desk.depth() == 1);
}

TEST_CASE("the analysis board fits every window in both languages") {
    Desk desk({.language = GENERATE(Language::English, Language::Korean)});
    desk.study(kNoMoves);
    CHECK(desk.layout_faults() == "");
    desk.study(kAnnotated, {.bottom = Color::Black});
    for (const char* control : {"faults.1.4", "help", "more", "lines", "engine", "try", "hint"}) {
        desk.click(control);
        desk.settle();
        CHECK(desk.layout_faults() == "");
        if (desk.depth() > 1 && !desk.has("hint")) desk.press(Escape);
    }
    desk.resize({640, 560});
    desk.click("back");
    desk.click("drawer");
    desk.settle();
    CHECK(desk.shows("Alapin"));
}

}  // namespace
}  // namespace madang::chess
