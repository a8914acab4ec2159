#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/openings/session/edits.hpp"
#include "games/chess/session/library.hpp"
#include "tests/games/chess/openings/large_lines.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

constexpr const char* kItalianLines =
    "1. e4 e5 (1... c5 2. c3) (1... e6 2. d4) 2. Nf3 Nc6 3. Bc4 Bc5 (3... Nf6 4. d3) "
    "4. c3 {Prepares d4.} Nf6 5. d3 *";

struct OpeningsStage : PlayStage {
    explicit OpeningsStage(const testing::StageOptions& options = {}) : PlayStage({}, options) {
        store().set_setting(kStrengthSetting, "1500");
        click("tab.openings");
    }
    void add_italian() {
        paste(kItalianLines);
        click("as-white");
        settle();
    }
    void bring_game(const std::string& moves) {
        set_my_name(store(), "Minji", true);
        shelve(store(), parse_pgn("[White \"Minji\"] [Black \"Ravi\"] " + moves).value());
    }
    int size() { return repertoire_of(store(), Color::White).size; }
};

TEST_CASE("a line is explored, kept, drilled and removed by keyboard") {
    OpeningsStage stage;
    CHECK(stage.shows("People near 1500"));
    stage.type("e4\ne5\nNf3\n\n");
    CHECK(stage.size() == 3);
    stage.settle();
    CHECK(stage.shows("Biggest gap: 2. Nf3 Nc6"));
    stage.ctrl('d');
    stage.type("e4\n");
    stage.settle();
    CHECK(stage.shows("What do you play after 1. e4 e5?"));
    stage.type("Nc3\n");
    stage.settle();
    CHECK(stage.shows("not the move that you prepared"));
    stage.type("Nf3\n");
    stage.settle();
    CHECK(stage.shows("Back in 1 day"));
    stage.click("back");
    CHECK_FALSE(stage.shows("due"));
    stage.press(madang::Key::Delete);
    CHECK(stage.size() == 2);
    stage.ctrl('z');
    CHECK(stage.size() == 3);
    stage.ctrl('g');
    CHECK(stage.shows("1. e4 e5 2. Nf3 Nc6"));
    stage.click("keep.Bc4");
    CHECK(stage.size() == 5);
}

TEST_CASE("lines that are due are offered on Train too, until they are drilled") {
    OpeningsStage stage({.language = GENERATE(Language::English, Language::Korean)});
    stage.paste("1. e4 c5 *");
    stage.click("as-black");
    stage.settle();
    stage.click("tab.train");
    stage.settle();
    CHECK(stage.shows(stage.context().tr({"1 move is due", "복습할 수가 1개 있어요"})));
    CHECK_FALSE(stage.has("lines.white"));
    CHECK(stage.layout_faults() == "");
    stage.click("lines.black");
    stage.settle();
    stage.type("c5\n");
    stage.settle();
    stage.click("back");
    stage.settle();
    CHECK((stage.has("rated") && !stage.has("lines.black")));
    stage.advance(30 * 24h);
    stage.settle();
    CHECK(stage.has("lines.black"));
}

TEST_CASE("few games give an estimate that says so, and own games give counts") {
    OpeningsStage stage;
    stage.bring_game("1. h4 a5 2. Rh3 1-0");
    stage.type("h4\na5\n");
    stage.settle();
    CHECK(stage.shows("human model"));
    stage.click("source");
    CHECK(stage.shows("1 won, 0 drawn, 0 lost"));
    CHECK_FALSE(stage.shows("%"));
}

TEST_CASE("a game that arrives or is played says where it left the lines") {
    OpeningsStage stage;
    stage.add_italian();
    stage.click("tab.train");
    stage.bring_game("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 1-0");
    stage.step();
    stage.advance(5s);
    CHECK_THAT(stage.toast(), StartsWith("You played 5. d4, not 5. d3."));
    stage.store_rated({"e2e4", "d7d5"}, madang::Outcome::Lost);
    stage.step();
    stage.advance(5s);
    CHECK_THAT(stage.toast(), StartsWith("They played 1... d5."));
    stage.click("tab.openings");
    stage.click("left.1");
    stage.click("spar");
    CHECK(to_fen(stage.match().setup().start).starts_with("rnbqkbnr/ppp1pppp/8/3p4/4P3"));
    CHECK(stage.match().setup().player == Color::White);
}

TEST_CASE("usual lines come from the player's games, and the analysis board keeps a move") {
    OpeningsStage stage;
    for (const char* game : {"1. e4 e5 2. Nf3 d6 1-0", "1. e4 e5 2. Nf3 f6 1-0", "1. d4 d5 0-1"})
        stage.bring_game(game);
    stage.step();
    stage.click("usual");
    CHECK(stage.size() == 3);
    stage.choose_from_more("analyse");
    stage.ctrl('e');
    stage.click("explore.0");
    stage.click("keep.c5");
    CHECK(stage.size() == 4);
    CHECK(stage.layout_faults() == "");
}

TEST_CASE("two first moves that are played about as often are both usual") {
    OpeningsStage stage;
    for (const char* game : {"e4 a5", "e4 b5", "e4 c5", "d4 a5", "d4 b5", "c4 a5"})
        stage.bring_game(game);
    stage.step();
    stage.click("usual");
    CHECK(stage.size() == 2);
}

TEST_CASE(
    "a rated game gets no help from the explorer, a slip, the drill or a game that is found") {
    const char* question = "Take the engine's help?";
    OpeningsStage stage;
    stage.paste("1. e4 e5 2. Nf3 Nc6 3. Bc4 *");
    stage.click("as-white");
    stage.bring_game("1. e4 e5 2. Nf3 Nc6 3. Bb5 Bc5 1-0");
    stage.type("e4\ne5\nNf3\nNc6\n");
    CHECK(stage.has("keep.Bc4"));
    CHECK(stage.shows("not 3. Bc4"));
    const GameId rated = stage.store_rated({"e2e4", "e7e5", "g1f3", "b8c6"});
    stage.step();
    CHECK(stage.shows(question));
    stage.press(madang::Key::Escape);
    stage.advance(5s);
    CHECK_FALSE(stage.shows("Bc4"));
    stage.press(madang::Key::Right);
    CHECK(stage.shows(question));
    stage.press(madang::Key::Escape);

    stage.ctrl('d');
    for (const char* prepared : {"e4\n", "Nf3\n"}) {
        stage.type(prepared);
        stage.settle();
    }
    CHECK(stage.shows(question));
    stage.press(madang::Key::Enter);
    stage.click("tab.games");
    stage.settle();
    stage.type("e4 e5 Nf3 Nc6\n\n");
    CHECK(stage.shows(question));
    stage.press(madang::Key::Escape);
    CHECK(stage.has("search"));
    CHECK_FALSE(stage.store().load(rated).value().setup.contains("helped"));
}

TEST_CASE("a large change is planned, saved and drilled in frames of their own") {
    OpeningsStage stage;
    const auto in_three_frames = [&stage](const Action& change, bool leaves_lines) {
        const std::int64_t writes = stage.store().sequence();
        change();
        CHECK(stage.store().sequence() == writes);
        stage.step();
        CHECK((stage.size() > 0) == leaves_lines);
        CHECK(stage.shows("Drill 20 due") != leaves_lines);
        stage.step();
        CHECK(stage.shows("Drill 20 due") == leaves_lines);
    };
    const auto enter = [&stage] { stage.press(madang::Key::Enter); };
    const auto undo = [&stage] { stage.ctrl('z'); };
    stage.paste(large_lines(4000));
    in_three_frames(enter, true);
    SECTION("the import undone") {
        in_three_frames(undo, false);
    }
    SECTION("all removed, and that undone") {
        stage.choose_from_more("clear");
        in_three_frames(enter, false);
        in_three_frames(undo, true);
    }
    SECTION("closed halfway") {
        undo();
        stage.close_all();
        CHECK(stage.size() == 0);
    }
}

TEST_CASE("on a small phone the explorer leaves the board in sight") {
    OpeningsStage stage;
    stage.click(GENERATE("tab.play", "tab.review"));
    stage.resize({360, 640});
    const int depth = stage.depth();
    stage.ctrl('e');
    stage.settle();
    if (stage.has("confirm")) stage.click("confirm");
    stage.settle();
    CHECK(stage.depth() == depth);
    CHECK(stage.rect_of("board").bottom() <= stage.rect_of("explore.0").y);
    CHECK(stage.layout_faults() == "");
}

TEST_CASE("the openings tab fits every window") {
    const bool korean = GENERATE(false, true);
    OpeningsStage stage(
        {.language = korean ? Language::Korean : Language::English, .dark_theme = korean});
    stage.paste(std::string(kItalianLines) + "\n\n1. e4 Ke7 *");
    CHECK(stage.layout_faults() == "");
    stage.press(madang::Key::Escape);
    CHECK(stage.layout_faults() == "");
    stage.add_italian();
    stage.bring_game("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 1-0");
    stage.bring_game("1. e4 e5 2. Nf3 Nc6 3. Bc4 h6 0-1");
    stage.type("e4\ne5\nNf3\nNc6\nBc4\n");
    stage.settle();
    stage.advance(20s);
    stage.advance(20s);
    CHECK(stage.layout_faults() == "");
}

}  // namespace
}  // namespace madang::chess
