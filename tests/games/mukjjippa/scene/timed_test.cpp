#include "tests/games/mukjjippa/scene/sitting.hpp"
#include "tests/support/catch.hpp"

namespace madang::mukjjippa {
namespace {

constexpr Duration kWholeTurn = Referee::kRest + kTimedChant;

// The player has just won the attack on the beat, against endless scissors.
struct OnTheBeat : Sitting {
    OnTheBeat() {
        launch({{"--computer", "S"}, {"--matches", "3"}});
        click("timed");
        press(Key::Space);
        type("r");
        advance(kTimedChant);
    }
};

TEST_CASE_METHOD(OnTheBeat, "The last hand chosen is thrown on the beat and no sooner") {
    type("rp");
    advance(kWholeTurn - 1ms);
    CHECK(saved().moves == Moves{"RS"});
    advance(1ms);
    CHECK(saved().moves == Moves{"RS", "PS"});
}

TEST_CASE_METHOD(OnTheBeat, "A hand just behind the beat still counts") {
    advance(kWholeTurn + Referee::kGrace - 1ms);
    type("r");
    CHECK(saved().moves == Moves{"RS", "RS"});
}

TEST_CASE_METHOD(OnTheBeat, "A late hand is a foul, and is not carried over to the next beat") {
    advance(kWholeTurn + Referee::kGrace);
    type("s");
    CHECK(shows("A late hand is a foul. The computer takes the attack."));
    advance(kWholeTurn);
    CHECK(saved().moves == Moves{"RS", "foul"});
}

TEST_CASE_METHOD(OnTheBeat, "The beat stops for a player who has left") {
    for (int turn = 0; turn < 5; ++turn) advance(kWholeTurn + Referee::kGrace);
    CHECK(saved().moves == Moves{"RS", "foul", "foul"});
    CHECK(shows("Continue"));
}

TEST_CASE_METHOD(OnTheBeat, "Nothing is lost while the beat is stopped") {
    SECTION("by Space") {
        press(Key::Space);
    }
    SECTION("by the help") {
        press(Key::F1);
    }
    SECTION("by leaving") {
        launch();
    }
    advance(10s);
    CHECK(saved().moves == Moves{"RS"});
    CHECK(shows("Continue"));
}

TEST_CASE_METHOD(OnTheBeat, "The beat waits between matches, and a missed opening costs nothing") {
    type("s");
    advance(kWholeTurn);
    advance(10s);
    CHECK(shows("You win the match!"));
    click("beat");
    advance(kTimedChant + Referee::kGrace);
    CHECK(shows("Late!"));
    type("5");
    CHECK_FALSE(shows("You win the match!"));
    CHECK(saved().moves == Moves{"RS", "SS"});
}

}  // namespace
}  // namespace madang::mukjjippa
