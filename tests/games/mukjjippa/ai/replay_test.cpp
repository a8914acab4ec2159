#include "games/mukjjippa/ai/replay.hpp"

#include "games/mukjjippa/text/wording.hpp"
#include "tests/support/catch.hpp"

namespace madang::mukjjippa {
namespace {

std::string error_in(std::string_view text) {
    return describe(parse_recordings(text).error(), Language::English);
}

TEST_CASE("Games are gathered by section") {
    const auto sections = parse_recordings("R P\n# a\nRP SS\n\n# empty\n# b\nS S\n#a\nP R").value();
    REQUIRE(sections.size() == 3);
    CHECK(sections[0].name == "games");
    CHECK(sections[1].name == "a");
    CHECK(sections[1].games.size() == 2);
    CHECK(sections[1].games[0] ==
          Recording{{Hand::Rock, Hand::Scissors}, {Hand::Paper, Hand::Scissors}});
}

TEST_CASE("A file saved by a spreadsheet reads like a clean one") {
    const auto sections = parse_recordings("\"# dyad\";\n\"rp\";\"ss\"\n;\n").value();
    CHECK(sections[0].name == "dyad");
    CHECK(sections[0].games == parse_recordings("RP SS").value()[0].games);
}

TEST_CASE("A fault in a recording is named with its place") {
    CHECK_THAT(error_in("R P\nRP S가"), StartsWith("Line 2, column 5: '가' is not a hand"));
    CHECK_THAT(error_in("RPS"), StartsWith("Line 1: a game is two strings"));
    CHECK_THAT(error_in("R P S"), StartsWith("Line 1: a game is two strings"));
    CHECK_THAT(error_in("\nRP S"), StartsWith("Line 2: the two sides have different"));
    CHECK(error_in("# dyad\n") == "The file holds no games.");
}

TEST_CASE("Both sides of a dyad are scored, and one side of anything else") {
    const std::string game = std::string(50, 'S') + " " + std::string(50, 'P');
    const auto sections = parse_recordings("# dyad\n" + game + "\n# fixed\n" + game).value();
    CHECK(replay(sections[0]).throws == 100);
    CHECK(replay(sections[1]).throws == 50);
    CHECK(replay(sections[1]).wins >= 47);
}

TEST_CASE("The predictor does not see the throw that it answers") {
    Random random(1);
    Recording game;
    while (game.size() < 20'000) game.push_back({random.pick(kHands), random.pick(kHands)});
    const Score score = replay({.name = "random", .games = {game}});
    CHECK(std::abs(score.wins - score.losses) < 350);  // Three standard deviations.
}

}  // namespace
}  // namespace madang::mukjjippa
