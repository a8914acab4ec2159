#include "games/mukjjippa/session/memory.hpp"
#include "tests/games/mukjjippa/scene/sitting.hpp"
#include "tests/support/catch.hpp"

namespace madang::mukjjippa {
namespace {

struct Two : Sitting {
    explicit Two(Language language = Language::English) : Sitting({.language = language}) {
        launch();
        click("level.3");
    }
};

TEST_CASE_METHOD(Two, "Two players share a keyboard, and the hands open once both have chosen") {
    play("da");
    CHECK(saved().moves.empty());
    play("k");
    CHECK(shows("Red attacks"));
    launch();
    play("ld");
    CHECK(shows("Red wins the match!"));
    CHECK(saved().mode == "two-players");
    CHECK(saved().moves == Moves{"RS", "PP"});
    CHECK(saved().outcome == Outcome::Finished);
    CHECK(read_record(store()).all.played() == 0);
    CHECK(remembered_rounds(store()).empty());
}

TEST_CASE_METHOD(Two, "On the beat, each of two players switches or keeps their hand") {
    click("timed");
    type("sj");
    advance(kTimedChant);
    type("d");
    advance(Referee::kRest + kTimedChant + Referee::kGrace);
    CHECK(saved().moves == Moves{"SR", "PR"});
}

TEST_CASE("Two players have an end of the phone each") {
    Two two(GENERATE(Language::English, Language::Korean));
    two.play("ak");
    CHECK(two.layout_faults() == "");
    two.resize({390, 844});
    CHECK(two.rect_of("blue.R").bottom() < 422);
    CHECK(two.rect_of("hand.R").y > 422);
    two.tap("blue.P");
    two.tap("hand.P");
    two.settle();
    CHECK(two.saved().finished());
    CHECK(two.layout_faults() == "");
}

TEST_CASE_METHOD(Sitting, "The opponent's face and words follow the game") {
    launch({{"--level", "sharp"}});
    CHECK(shows_sprite("mukjjippa/faces/sharp_calm"));
    CHECK(shows("Everyone has a tell."));
    while (!saved().finished()) play("r");
    CHECK(shows_sprite(saved().outcome == Outcome::Won ? "mukjjippa/faces/sharp_sad"
                                                       : "mukjjippa/faces/sharp_glad"));
}

}  // namespace
}  // namespace madang::mukjjippa
