#include "games/baseball/rules/secret.hpp"
#include "tests/games/baseball/scene/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/saving.hpp"

namespace madang::baseball {
namespace {

TEST_CASE("A classic game is played to its end, reviewed and played again") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    stage.open(*make_module(), {{"--secret", "425,589"}});
    CHECK(stage.shows("504 codes are left"));
    player.enter("789");
    CHECK(stage.shows("Nothing"));
    CHECK(stage.shows("120 codes are left"));
    player.enter("789");
    CHECK(stage.shows("You had already tried 789."));
    player.enter("425");
    CHECK(stage.shows("You found 425 in 3 pitches."));
    CHECK(stage.shows("would save 1.00 pitches"));
    CHECK(player.stats().outcome == Outcome::Won);
    CHECK(player.stats().score == 3);

    stage.ctrl('c');
    CHECK(stage.clipboard() == "789 Nothing\n789 Nothing\n425 3 strikes\n");
    player.press("again");
    player.enter("589");
    player.press("leave");
    CHECK(stage.depth() == 0);
}

TEST_CASE("A double tap on the deciding pitch leaves the result on show") {
    Stage stage({.size = {390, 780}});
    stage.context().settings.reduce_motion = GENERATE(false, true);
    stage.open(*make_module(), {{"--secret", "136,589"}});
    for (const char* key : {"key.1", "key.3", "key.6"}) stage.tap(key);
    const Vec2 pitch = stage.rect_of("submit").center();
    stage.tap_at(pitch);
    stage.advance(250ms);
    stage.tap_at(pitch);
    stage.settle();
    CHECK(stage.shows("You found 136"));
    stage.advance(1s);
    stage.tap_at(pitch);
    CHECK(stage.shows("504"));
    CHECK_FALSE(stage.has("again"));
}

TEST_CASE("The coach finds no fault with the pitch that found the code") {
    Stage stage;
    const Player player{stage, By::Keys};
    stage.open(*make_module(), {{"--secret", "248"}});
    player.enter("249");
    player.enter("248");
    stage.settle();
    CHECK(stage.shows("You found 248"));
    CHECK_FALSE(stage.shows("In place of 248"));
}

TEST_CASE("A refused guess says why and can be corrected") {
    Stage stage;
    stage.open(*make_module(), {{"--secret", "425"}});
    for (const auto& [keys, reason] : {std::pair{"44", "4 is repeated"},
                                       {"0", "There is no 0"},
                                       {"x", "'x' is not a digit"},
                                       {"\n", "Enter all 3 digits"},
                                       {"267", "3 digits long"}}) {
        stage.type(keys);
        CHECK_THAT(stage.toast(), ContainsSubstring(reason));
    }
    CHECK(Player{stage}.stats().moves.empty());
    stage.type("\b5\n");
    CHECK(Player{stage}.stats().moves == std::vector<std::string>{"425"});
}

TEST_CASE("Typing during an animation is kept, and a double Enter does not skip the result") {
    Stage stage;
    stage.open(*make_module(), {{"--secret", "425"}});
    stage.type("123\n456\n");
    stage.paste(" ４２５\n");
    stage.type("\n\n");
    stage.settle();
    CHECK(stage.shows("You found 425 in 3 pitches."));
}

TEST_CASE("Hints alone solve a variant, and are counted") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    stage.open(*make_module());
    for (const char* id : {"new", "digits.four-digits", "zero", "start"}) player.press(id);
    CHECK(stage.shows("5,040 codes are left"));
    CHECK(stage.has("key.0"));
    int hints = 0;
    while (!player.stats().finished() && ++hints <= 7) {
        player.press("hint");
        player.enter("");
    }
    CHECK(stage.shows("with " + std::to_string(hints) + " hints"));
}

TEST_CASE("A hint that is overtaken by a pitch never arrives") {
    Stage stage;
    stage.open(*make_module(), {{"--secret", "425"}});
    stage.type("789\n123");
    stage.ctrl('h');
    stage.type("\n");
    stage.settle();
    CHECK_FALSE(stage.shows("Try "));
    CHECK(Player{stage}.stats().moves.size() == 2);
}

TEST_CASE("A game and its notes are there after a restart") {
    Stage stage;
    stage.open(*make_module(), {{"--secret", "425"}});
    stage.type("456\n");
    stage.click("key.7", MouseButton::Right);
    stage.ctrl('4');
    stage.ctrl('4');
    stage.close_all();
    CHECK(make_module()->card_status(stage.context()).in_progress);

    stage.open(*make_module());
    CHECK(stage.shows("1 ball 1 strike"));
    CHECK(stage.shows_sprite("icons/check"));
    CHECK(field(Player{stage}.stats().attachments, "notes") == "....o..x..");
}

TEST_CASE("Each mode keeps its own game, and a new game keeps the old one in the history") {
    Stage stage;
    const Player player{stage, By::Mouse};
    stage.open(*make_module(), {{"--secret", "425"}});
    player.enter("456");
    player.choose(Mode::Duel);
    player.choose(Mode::Classic);
    CHECK(stage.shows("1 ball 1 strike"));
    SavedGame old = player.stats();
    stage.ctrl('n');
    CHECK(stage.shows("504 codes are left"));
    CHECK(stage.store().count(all_games()) == 1);

    stage.close_all();
    stage.open(make_module()->reopen(stage.context(), old).value());
    CHECK(stage.shows("1 ball 1 strike"));
    old.moves.emplace_back("11");
    CHECK_FALSE(make_module()->reopen(stage.context(), old));
}

TEST_CASE("The daily code is solved once, shared, and belongs to the day on which it began") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    const Date day = *Date::from_civil(2024, 1, 1);
    stage.clock().set_local(day, 23h);
    stage.open(*make_module());
    player.choose(Mode::Daily);
    player.enter("789");
    stage.clock().set_local(day + 1, 1min);
    player.enter("125");
    player.press("share");
    CHECK(stage.clipboard() ==
          "Number Baseball #0 · 2 pitches\n\n⚫⚫⚫ Nothing\n🟡🟡🟡 3S\n\nPlayed on Madang (마당)");
    CHECK(stage.shows("789 took 504 codes down to 120"));

    player.press("review");
    player.choose(Mode::Daily);
    player.enter(daily_secret(1).text());
    player.press("again");
    CHECK(player.game().setup().mode == Mode::Classic);
    player.choose(Mode::Daily);
    player.press("result");
    CHECK(stage.shows("Strikeout in 1 pitch!"));
    CHECK(make_module()->card_status(stage.context()).text == "Solved today · 2-day streak");
}

TEST_CASE("An untouched daily game notices midnight") {
    Stage stage;
    stage.clock().set_local(*Date::from_civil(2024, 1, 18), 23h);
    stage.open(*make_module());
    Player{stage}.choose(Mode::Daily);
    CHECK(stage.shows("#17"));
    stage.advance(2h);
    CHECK(stage.shows("#18"));
}

TEST_CASE("The computer finds the player's code in six pitches at most") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    stage.open(*make_module());
    player.choose(Mode::ComputerTurn);
    for (int pitch = 0; pitch < 6 && !player.stats().finished(); ++pitch) {
        const Code guess = player.computer_guess();
        CHECK(stage.shows(fmt::format("{} {} {} Your call?", guess[0], guess[1], guess[2])));
        player.call_truly(code("968"));
    }
    CHECK(stage.shows("The computer found 968"));
    CHECK(player.stats().outcome == Outcome::Finished);
}

TEST_CASE("An impossible call is refused, and a call can be taken back") {
    Stage stage;
    const Player player{stage};
    stage.open(*make_module());
    player.choose(Mode::ComputerTurn);
    stage.type("\n");
    CHECK_THAT(stage.toast(), StartsWith("Choose the balls and strikes first"));
    stage.type("ssb\n");
    CHECK(stage.toast() == "No code can give “1 ball 2 strikes”.");
    stage.type("\b10\n01\n");
    CHECK(player.game().computer_pitches().size() == 2);
    stage.ctrl('z');
    REQUIRE(player.game().computer_pitches().size() == 1);
    CHECK(player.game().computer_pitches()[0].call == Call{.balls = 1});
}

TEST_CASE("A wrong call is found once the code is shown, and corrected") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    stage.open(*make_module());
    player.choose(Mode::ComputerTurn);
    const Code opening = player.computer_guess();
    const std::string secret{opening.text()[1], opening.text()[2], opening.text()[0]};
    player.call({});
    while (player.game().phase() == Phase::ComputerPitches) player.call_truly(code(secret));
    stage.close_all();
    stage.open(*make_module());
    CHECK(stage.shows("These calls contradict each other"));

    player.enter(secret);
    CHECK(stage.shows("the call for " + opening.text() + " is “3 balls”, not “Nothing”."));
    player.enter("");
    while (player.game().phase() == Phase::ComputerPitches) player.call_truly(code(secret));
    CHECK(stage.shows("The computer found " + secret));
}

TEST_CASE("A duel is won, drawn or lost on equal innings") {
    Stage stage;
    const Player player{stage, GENERATE(By::Keys, By::Mouse)};
    stage.open(*make_module());
    player.choose(Mode::Duel);
    player.miss();
    player.call({.balls = 1});
    player.enter(player.game().setup().secret.text());
    CHECK(stage.shows("one last pitch"));
    player.call({.balls = 1});
    CHECK(stage.shows("You win!"));

    player.press("again");
    player.enter(player.game().setup().secret.text());
    player.call({.strikes = 3});
    CHECK(stage.shows("A draw"));

    player.press("again");
    player.miss();
    player.call({.strikes = 3});
    player.press("show_code");
    Player{stage}.enter(player.game().computer_pitches().back().guess.text());
    CHECK(stage.shows("Its own code was " + player.game().setup().secret.text()));

    for (const Statistic& figure :
         make_module()->statistics(stage.store(), stage.clock().today(), Language::English)) {
        CHECK(figure.value == (figure.key.starts_with("duels") ? 1 : 0));
    }
}

TEST_CASE("A guess with a digit too many costs no pitch, and can be corrected") {
    Stage stage;
    const Player player{stage};
    stage.open(*make_module(), {{"--secret", "425"}});
    player.enter("1234");
    CHECK(player.stats().moves.empty());
    player.enter("\b4");
    CHECK(player.stats().moves == std::vector<std::string>{"124"});
}

TEST_CASE("A new game replaces one in which nothing was pitched") {
    Stage stage;
    stage.open(*make_module(), {{"--digits", "3"}});
    Player{stage}.miss();
    for (int press = 0; press < 3; ++press) stage.ctrl('n');
    CHECK(testing::games_exported(stage.store()) == 2);
}

TEST_CASE("The menu's card promises the daily code only when it opens it") {
    Stage stage;
    const Player player{stage};
    const auto card = [&] { return make_module()->card_status(stage.context()).text; };
    CHECK(card() == "Find the hidden digits");
    stage.open(*make_module(), {{"--secret", "425"}});
    player.enter("123");
    player.enter("425");
    CHECK(card() == "Last solved in 2 pitches");
    player.choose(Mode::Daily);
    CHECK(card() == "Today's code is waiting");
}

}  // namespace
}  // namespace madang::baseball
