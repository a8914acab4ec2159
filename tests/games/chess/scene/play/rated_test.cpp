#include "engine/app/app.hpp"
#include "tests/games/chess/scene/play/play_stage.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

TEST_CASE("A new player's opponent starts at their claim and follows their results") {
    BoardStage stage;
    const auto module = make_module();
    stage.open(*module);
    stage.click("strength.3");
    CHECK(stage.shows("Bandal (1500)"));
    CHECK(stage.shows("1500?"));
    stage.type("e4\n");
    stage.settle();
    REQUIRE(latest_match(stage.store()).value().moves.size() == 2);
    stage.click("resign");
    stage.click("confirm");
    stage.settle();
    CHECK(stage.depth() == 1);
    CHECK(stage.shows("Bandal wins"));
    CHECK(stage.shows("Your rating is now 1382 (-118)."));
    for (const Language language : {Language::Korean, Language::English}) {
        stage.context().settings.language = language;
        CHECK(stage.layout_faults().empty());
    }
    stage.click("tab.insights");
    CHECK(stage.shows("Your rating, over 1 game"));
    CHECK(stage.layout_faults().empty());
    stage.click("tab.play");
    stage.click("rematch");
    CHECK(stage.shows("Kkachi (1380)"));
}

TEST_CASE("A character is chosen by its face, and any rating by the steps") {
    PlayStage stage(testing::OptionValues{{"--rating", "1234"}});
    stage.click("new");
    stage.click("weaker");
    CHECK(stage.shows("Kkachi"));
    CHECK(stage.shows("1200"));
    stage.click("face.6");
    CHECK_FALSE(stage.enabled("stronger"));
    stage.click("face.2");
    for (const Language language : {Language::Korean, Language::English}) {
        stage.context().settings.language = language;
        CHECK(stage.layout_faults().empty());
    }
    stage.click("stronger");
    stage.click("start");
    CHECK(stage.saved().setup == Fields{{"rating", "1050"}, {"side", "white"}});
}

TEST_CASE("A set-up position is unrated, shows who is ahead, and is replayed from the same side") {
    PlayStage stage({{"--fen", "6k1/5ppp/8/8/8/8/8/R5K1 w"}, {"--rating", "900"}});
    CHECK(stage.shows("Score: White 5.0 · Black 3.0 Queen 9, rook 5"));
    CHECK(stage.shows("+2"));
    stage.resize({390, 780});
    stage.settle();
    stage.click("moves.all");
    stage.settle();
    CHECK(stage.shows("Score: White 5.0 · Black 3.0 Queen 9, rook 5"));
    stage.press(madang::Key::Escape);
    stage.resize(kDesignWindow);
    stage.settle();
    stage.type("Ra8\n");
    stage.settle();
    CHECK(stage.shows("Unrated: it was not from the normal start."));
    stage.click("rematch");
    CHECK(stage.match().setup().player == Color::White);
}

TEST_CASE("A long message stays off the board") {
    const auto size = GENERATE(as<WindowSize>(), WindowSize{1120, 760}, WindowSize{360, 640},
                               WindowSize{780, 360});
    PlayStage stage;
    stage.resize(size);
    const std::string message =
        "Move your knight from g1 to f3 (Nf3). It develops the knight, and then it does much more, "
        "at length.";
    stage.context().toast(message);
    stage.advance(300ms);
    const Rect board = stage.rect_of("board");
    int lines = 0;
    for (const DrawCommand& command : stage.app().picture().commands) {
        if (command.content.size() < 8 || message.find(command.content) == std::string::npos)
            continue;
        ++lines;
        const auto [x, y, w, h] = command.visible();
        CHECK(board
                  .overlap({static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
                            static_cast<float>(h)})
                  .empty());
    }
    CHECK(lines >= 2);
}

}  // namespace
}  // namespace madang::chess
