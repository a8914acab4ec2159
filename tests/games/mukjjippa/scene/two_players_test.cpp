#include "games/mukjjippa/module.hpp"
#include "games/mukjjippa/session/memory.hpp"
#include "games/mukjjippa/session/session.hpp"
#include "tests/games/mukjjippa/scene/sitting.hpp"
#include "tests/support/catch.hpp"

namespace madang::mukjjippa {
namespace {

struct Two : Sitting {
    explicit Two(Language language = Language::English) : Sitting({.language = language}) {
        launch();
        click("level.two-players");
    }
};

TEST_CASE_METHOD(Two, "Two players share a keyboard, and the hands open once both have chosen") {
    play("da");
    CHECK(saved().moves.empty());
    play("k");
    CHECK(shows("Red attacks"));
    launch();
    play("ld");
    CHECK(shows("Red wins!"));
    CHECK(saved().mode == "two-players");
    CHECK(saved().moves == Moves{"RS", "PP"});
    CHECK(saved().outcome == Outcome::Finished);
    CHECK(read_statistics(store()).all.played() == 0);
    CHECK(remembered_rounds(store()).empty());
}

TEST_CASE("The history names the winner of two players") {
    testing::FakeClock clock;
    Store store(clock);
    const bool blue = GENERATE(false, true);
    Session session = Session::resume(store, Random(1));
    session.start({.matches = 3, .two_players = true});
    for (const bool blue_wins : {blue, !blue, blue}) {
        session.throw_both(blue_wins ? Throw{Hand::Rock, Hand::Paper}
                                     : Throw{Hand::Paper, Hand::Rock});
        session.throw_both({Hand::Rock, Hand::Rock});
    }
    CHECK(make_module()
              ->describe(store, store.history({}).at(0), Language::English)
              .ends_with(blue ? "Blue won 2 : 1" : "Red won 2 : 1"));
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

TEST_CASE_METHOD(Two, "Blue's tap counts while Red's finger slides") {
    resize({390, 844});
    const Vec2 red = rect_of("hand.P").center();
    finger(red, Pointer::Action::Down);
    other_finger(red);  // As SDL reports the first finger again.
    finger(red + Vec2{-60, 20}, Pointer::Action::Move);
    other_finger(rect_of("blue.S").center());
    finger(red + Vec2{-60, 20}, Pointer::Action::Up);
    settle();
    CHECK(saved().moves == Moves{"PS"});
}

TEST_CASE_METHOD(Sitting, "A double tap on the deciding throw leaves the result on show") {
    context().settings.reduce_motion = GENERATE(false, true);
    launch({{"--computer", "S"}});
    play("r");
    advance(1s);
    tap("hand.S");
    advance(GENERATE(120ms, 400ms));
    tap("hand.S");
    settle();
    CHECK(has("again"));
    CHECK(store().count({.kind = kKind}) == 1);
    advance(1s);
    tap("hand.R");
    CHECK(saved().moves == Moves{"RS"});
}

TEST_CASE_METHOD(Sitting, "A double tap on a hand throws once") {
    launch({{"--computer", "RR"}});
    tap("hand.R");
    advance(120ms);
    tap("hand.R");
    settle();
    CHECK(saved().moves == Moves{"RR"});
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
