#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/session/session.hpp"
#include "tests/games/chess/lines.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

constexpr const char* kQuestion = "Take the engine's help?";

struct RatedStage : PlayStage {
    explicit RatedStage(const testing::OptionValues& options = {{"--level", "1"}})
        : PlayStage(options) {
        type("h4\n");
        await_reply();
        game = saved().id;
    }
    [[nodiscard]] bool helped() { return store().load(game).value().setup.contains("helped"); }

    GameId game = 0;
};

TEST_CASE("every way to an engine in a rated game asks first, and is help only if accepted") {
    RatedStage stage;
    const std::string fen = to_fen(stage.match().position());
    std::function<void()> look;
    SECTION("Review") {
        look = [&] { stage.click("tab.review"); };
    }
    SECTION("Review from another tab") {
        stage.click("tab.train");
        look = [&] { stage.click("tab.review"); };
    }
    SECTION("a hint") {
        look = [&] { stage.ctrl('h'); };
    }
    SECTION("the menu") {
        look = [&, item = GENERATE("threat", "bar", "editor", "gentle", "explorer")] {
            stage.choose_from_more(item);
        };
    }
    SECTION("its own PGN, pasted") {
        stage.ctrl('c');
        look = [&] { stage.paste(stage.clipboard()); };
    }
    SECTION("a new game from its position") {
        look = [&] { stage.paste(fen); };
    }
    SECTION("its moves, by hand") {
        stage.paste("1. h4 1-0");
        stage.settle();
        stage.press(madang::Key::Right);
        look = [&] { stage.type(stage.store().load(stage.game).value().moves[1] + "\n"); };
    }
    SECTION("its PGN with one more move and a result") {
        GameTree forged(stage.match().game());
        forged.play(forged.line_end(kRootNode), read_line(stage.match().position(), "a3")[0]);
        forged.set_result(Result::WhiteWins);
        look = [&, pgn = to_pgn(forged)] { stage.paste(pgn); };
    }
    SECTION("an analysis in the history") {
        const SavedGame analysis = stage.store().begin(shelved(GameTree(stage.match().game())));
        look = [&, analysis] {
            stage.close_all();
            stage.open(stage.module->reopen(stage.context(), analysis).value());
        };
    }
    for (const bool accepted : {false, true}) {
        look();
        stage.finish_jobs();
        REQUIRE(stage.shows(kQuestion));
        stage.click(accepted ? "confirm" : "cancel");
        CHECK(stage.helped() == accepted);
        CHECK_FALSE(stage.shows(kQuestion));
    }
}

TEST_CASE("stepping through a finished game stops short of an unfinished one's position") {
    PlayStage stage;
    stage.store_rated({"e2e4", "e7e5"});
    stage.paste("1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0");
    stage.settle();
    stage.press(madang::Key::Right);
    for (const char* node : {"node.2", "node.3"}) {
        CHECK_FALSE(stage.shows(kQuestion));
        std::ignore = stage.heard();
        stage.click(node);
        REQUIRE(stage.shows(kQuestion));
        CHECK_THAT(stage.heard(), !ContainsSubstring("e5") && !ContainsSubstring("f3"));
        stage.ctrl('c');
        CHECK_THAT(stage.clipboard(), !ContainsSubstring("Event"));
        stage.press(madang::Key::Escape);
    }
    stage.click("node.4");
    CHECK_FALSE(stage.shows(kQuestion));
}

TEST_CASE("a live game's position is refused on every board, even one move on") {
    PlayStage stage(kTwo);
    stage.store().set_flag(kTwoPlayerBarSetting, true);
    stage.type("h4\n");
    stage.settle();
    const std::string with_bar = stage.reading();
    const MatchSetup setup{.opponent = Opponent::Live, .meeting = {.table = 7}};
    Match live(setup);
    live.replay(read_line({}, "h4")[0], {});
    Session::meet(stage.store(), stage.clock(), setup).follow(live);
    stage.step();
    CHECK(stage.reading().size() < with_bar.size());
    stage.ctrl('e');
    CHECK_FALSE(stage.has("source"));
    CHECK_THAT(stage.toast(), StartsWith("No engine"));
    stage.click("tab.openings");
    stage.type("h4\n");
    CHECK(stage.shows("Play a move"));
    stage.click("tab.games");
    stage.paste("[FEN \"rnbqkbnr/1ppppppp/8/p7/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2\"] 2. a3 1-0");
    stage.settle();
    CHECK(stage.has("fetch"));
}

TEST_CASE("the explorer stands beside a game, plays its moves, and is help") {
    const bool korean = GENERATE(false, true);
    PlayStage stage(kTwo, {.language = korean ? Language::Korean : Language::English,
                           .size = korean ? WindowSize{360, 640} : kDesignWindow});
    stage.ctrl('e');
    stage.settle();
    stage.click("explore.0");
    CHECK(stage.saved().moves == std::vector<std::string>{"e2e4"});
    CHECK(stage.match().assistance().helped);
    CHECK(stage.has("keep.c5"));
    CHECK(stage.layout_faults() == "");
}

TEST_CASE("a game that had help goes on as one game, and ends unrated") {
    RatedStage stage({{"--level", "1"}, {"--clock", "5+0"}});
    stage.click("tab.review");
    for (const Language language : {Language::Korean, Language::English}) {
        stage.context().settings.language = language;
        CHECK(stage.layout_faults().empty());
    }
    stage.click("confirm");
    stage.click("tab.play");
    CHECK(stage.shows("unrated"));
    stage.click("resign");
    stage.click("confirm");
    stage.settle();
    CHECK(stage.shows("Unrated: the coach helped."));
    CHECK(stage.store().count({.kind = kKind}) == 1);
}

TEST_CASE("from the second move, every way out of a rated game asks first and costs the game") {
    RatedStage stage;
    stage.type("Rh3\n");
    stage.await_reply();
    const auto new_game = [&] {
        stage.ctrl('n');
        stage.click("start");
    };
    std::function<void()> leave = new_game;
    bool plays_on = false;
    SECTION("Undo") {
        leave = [&] { stage.click("undo"); };
        plays_on = true;
    }
    SECTION("a hint") {
        leave = [&] { stage.click("hint"); };
        plays_on = true;
    }
    SECTION("a new game") {}
    SECTION("a new game from the command line") {
        leave = [&] {
            stage.close_all();
            stage.open(*stage.module, {{"--level", "2"}});
            stage.step();
        };
    }
    for (const bool accepted : {false, true}) {
        leave();
        REQUIRE(stage.shows("counts as a loss"));
        CHECK(stage.plies() == 4);
        CHECK(read_rating(stage.store()).steps.empty());
        stage.click(accepted ? "confirm" : "cancel");
    }
    if (plays_on) {
        stage.relaunch();
        CHECK(stage.shows("rated as lost"));
        new_game();
        stage.click("confirm");
    }
    CHECK(stage.plies() == 0);
    REQUIRE(read_rating(stage.store()).steps.size() == 1);
    CHECK(read_rating(stage.store()).steps[0].change < 0);
    new_game();
    CHECK(stage.depth() == 1);
}

TEST_CASE("gentle mode leaves a rated game alone, and deals casual ones") {
    RatedStage stage;
    stage.store().set_flag(kGentleSetting, true);
    stage.type("Rh3\n");
    CHECK(stage.plies() == 3);
    CHECK_FALSE(stage.helped());
    stage.click("resign");
    stage.click("confirm");
    stage.relaunch();
    CHECK(stage.shows("unrated"));
    stage.ctrl('n');
    stage.click("rated.rated");
    CHECK(stage.shows("Gentle mode is off in a rated game."));
    CHECK(stage.layout_faults() == "");
}

TEST_CASE("nobody is asked before the first move, or in a casual game") {
    PlayStage stage;
    stage.click("tab.review");
    CHECK(stage.shows("Start position"));
    stage.ctrl('n');
    stage.click("rated.casual");
    stage.click("start");
    stage.type("h4\n");
    stage.settle();
    stage.click("hint");
    stage.settle();
    CHECK(stage.toast().starts_with("Look at your"));
}

TEST_CASE("against the computer the clocks wait for a player who is away") {
    const bool computer = GENERATE(true, false);
    PlayStage stage(
        {{computer ? "--level" : "--two-players", computer ? "1" : ""}, {"--clock", "1+0"}});
    stage.type("h4\n");
    if (computer && GENERATE(true, false)) stage.await_reply();
    SECTION("in a hidden window") {
        stage.set_hidden(true);
        stage.advance(10min);
        stage.set_hidden(false);
    }
    SECTION("with no word of it") {
        stage.suspend(10min);
    }
    CHECK(stage.saved().finished() == !computer);
    if (!computer) return;
    stage.await_reply();
    CHECK(stage.plies() == 2);
    stage.advance(1min);
    CHECK(stage.saved().outcome == madang::Outcome::Lost);
}

}  // namespace
}  // namespace madang::chess
