#include "games/chess/session/rating.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/files.hpp"

using namespace madang;
using platform::Place;
using testing::Yard;

namespace {

// Places count from the first scene, so the stage's own is taken away.
struct Page : Yard {
    Page() {
        context().scenes.clear();
        router.open_menu();
        settle();
    }
};

void follow(Yard& yard, const Place& place) {
    yard.router.go_to(place);
    yard.settle();
    yard.router.tell_browser();
}

}  // namespace

TEST_CASE("a link's challenge plays, even with its equals sign escaped") {
    Page yard;
    yard.go("calculator");
    const std::string start = GENERATE("c=", "c%3D", "c%3d");
    follow(yard, {start + write_code({'w', 5, {"en", "plumb"}}).value(), 1});
    CHECK(yard.shows("From a friend"));
    CHECK(yard.router.place() == Place{"wordle", 1});
}

TEST_CASE("a game opened from the history has a name that opens it again") {
    Page yard;
    yard.go("baseball");
    yard.enter("987\n");
    follow(yard, {"statistics", 1});
    yard.press_named("History");
    yard.go("history.0");
    const Place game = yard.router.place();
    CHECK(game == Place{fmt::format("game={}", yard.store().history({}).at(0).id), 2});

    follow(yard, {"statistics", 1});
    CHECK(yard.has("history.0"));
    follow(yard, game);
    CHECK(yard.router.place() == game);

    follow(yard, {});
    follow(yard, game);
    CHECK(yard.router.place() == Place{game.name, 1});
    CHECK(yard.shows("Number Baseball"));
}

TEST_CASE("the ways to play a friend have a link") {
    Page yard;
    follow(yard, {"friends", 1});
    CHECK(yard.has("compose.w"));
}

TEST_CASE("a name that leads nowhere leaves the menu, and a game that is gone is named as such") {
    Page yard;
    follow(yard, {"nowhere", 1});
    CHECK(yard.router.place() == Place{});
    follow(yard, {"game=12", 1});
    CHECK(yard.shows("Cannot open this game"));
}

TEST_CASE("a PGN dropped on the menu opens as a game, for one who is learning the moves too") {
    testing::TempFolder folder;
    Page yard;
    yard.store().set_setting(chess::kStrengthSetting, GENERATE("400", "1500"));
    yard.drop_file(folder.write("game.pgn", "[White \"Dami\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"));
    yard.settle();
    CHECK(yard.shows("Dami"));
    CHECK(yard.shows("Qh4#"));
}

TEST_CASE("the address of the daily chess puzzle leads back to it") {
    Page yard;
    yard.go("today.1");
    const Place puzzle = yard.router.place();
    follow(yard, {});
    follow(yard, puzzle);
    CHECK(yard.has("hint"));
    CHECK_FALSE(yard.has("resign"));
}
