#include "games/baseball/session/record.hpp"
#include "tests/games/baseball/scene/player.hpp"
#include "tests/support/catch.hpp"

namespace madang::baseball {
namespace {

TEST_CASE("two players hide a code each, and take turns to the end of the inning") {
    Stage stage({.language = GENERATE(Language::English, Language::Korean)});
    const Player both{stage};
    stage.open(*make_module());
    both.choose(Mode::Friends);
    stage.type("425");
    CHECK(stage.reading().find("4 2 5") == std::string::npos);
    CHECK(stage.layout_faults() == "");
    both.enter("");
    both.enter("713");
    both.enter("731");
    both.enter("456");
    CHECK(stage.layout_faults() == "");
    both.enter("713");
    CHECK_FALSE(both.record().finished());
    both.enter("421");
    CHECK(both.record().moves == std::vector<std::string>{"731", "456=1s1b", "713", "421=2s0b"});
    CHECK(both.record().outcome == Outcome::Finished);
    CHECK(both.game().winner() == Winner::Player);
    CHECK(stage.layout_faults() == "");
}

TEST_CASE("with the player's code entered, the computer's pitches are called for them") {
    Stage stage;
    const Player player{stage};
    stage.open(*make_module());
    player.choose(Mode::Duel);
    player.press("own");
    player.enter("425");
    while (!player.record().finished()) player.miss();
    CHECK(player.record().outcome == Outcome::Lost);
    CHECK(misfits(player.game().setup().own, player.game().computer_pitches()).empty());
    CHECK(player.game().computer_pitches().back().guess.text() == "425");
}

TEST_CASE("a nine-inning game can be lost, and then is no solved game") {
    Stage stage;
    const Player player{stage};
    stage.open(*make_module());
    player.press("new");
    player.press("innings");
    player.press("start");
    for (int inning = 0; inning < kFullGame; ++inning) player.miss();
    CHECK(player.record().outcome == Outcome::Lost);
    CHECK(stage.shows("The code was " + player.game().setup().secret.text()));
    CHECK(read_record(stage.store(), stage.clock().today()).solved.games == 0);
}

TEST_CASE("the coach starts hidden in Daily and duels, and each choice is kept") {
    Stage stage;
    const Player player{stage};
    stage.open(*make_module());
    CHECK(stage.shows("codes are left"));
    player.press("coach");
    for (const Mode mode : {Mode::Daily, Mode::Duel, Mode::Classic}) {
        player.choose(mode);
        CHECK_FALSE(stage.shows("codes are left"));
    }
    player.choose(Mode::Daily);
    player.press("coach");
    player.choose(Mode::Duel);
    CHECK(stage.shows("codes are left"));
}

TEST_CASE("each strength needs clearly more pitches than the one above it") {
    const auto mean_pitches = [](Strength strength) {
        const std::vector<Code> codes = all_codes({});
        Random random(1);
        constexpr int kGames = 150;
        double total = 0;
        for (int game = 0; game < kGames; ++game) {
            const Code secret = random.pick(codes);
            const Setup setup{.opening = random.pick(codes), .strength = strength};
            std::vector<Pitch> pitches;
            while (pitches.empty() || !pitches.back().strikes_out()) {
                const Code guess = computers_pitch(setup, pitches).value();
                pitches.push_back({guess, call_for(secret, guess)});
            }
            total += static_cast<double>(pitches.size());
        }
        return total / kGames;
    };
    CHECK(mean_pitches(Strength::Regular) > mean_pitches(Strength::Ace) + 1);
    CHECK(mean_pitches(Strength::Rookie) > mean_pitches(Strength::Regular) + 1);
}

}  // namespace
}  // namespace madang::baseball
