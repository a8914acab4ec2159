#include "games/baseball/session/form.hpp"
#include "tests/games/common/live/two_friends.hpp"

namespace madang::live {

TEST_CASE_METHOD(TwoFriends, "a runner whose friend leaves finishes the word, and wins") {
    begin("wordle", "en");
    for (Device* device : {&ann, &ben}) REQUIRE(device->enter("roate"));
    pass();
    ann.table->leave();
    CHECK(ann.table->running_score() == Score{0, 0, 1});
    CHECK(ann.store.latest({})->outcome == Outcome::Lost);
    ann.quit();
    pass();
    CHECK(!ben.table->can_ask_again());
    const std::string word =
        GENERATE(true, false) ? ben.round<wordle::Race>().answer.text() : "roate";
    while (ben.table->awaits(Who::Me)) REQUIRE(ben.enter(word));
    CHECK(ben.table->running_score() == Score{1, 0, 0});
    CHECK(ben.table->stage() == Stage::Closed);
    CHECK(ben.store.count({}) == 1);
}

TEST_CASE_METHOD(TwoFriends, "leaving chess before both have moved counts for nobody") {
    begin("chess", "untimed");
    play({"e4"});
    save_board(ann);
    CHECK(ann.store.count({}) == 1);
    (GENERATE(true, false) ? ann : ben).table->leave();
    pass();
    for (const Device* device : {&ann, &ben}) {
        CHECK(device->table->stage() == Stage::Closed);
        CHECK(device->table->running_score().games() == 0);
        CHECK(device->store.count({}) == 0);
    }
}

TEST_CASE_METHOD(TwoFriends, "leaving resigns, and takes the table off the list") {
    begin("chess", "untimed");
    play({"e4", "e5"});
    CHECK(ann.table->react(2));
    ann.table->leave();
    pass();
    CHECK(ben.outcome() == Outcome::Won);
    CHECK(ben.table->stage() == Stage::Closed);
    CHECK(ben.table->companion().last_reaction == 2);
    CHECK(!ben.table->ask_again());
    CHECK(Table::recent(ann.store, 9).empty());
}

TEST_CASE_METHOD(TwoFriends, "a runner who can no longer be caught may leave, and has won") {
    begin("wordle", "en");
    for (Device* device : {&ann, &ben}) REQUIRE(device->enter("roate"));
    REQUIRE(ann.enter(ann.round<wordle::Race>().answer.text()));
    pass();
    ann.table->leave();
    pass();
    CHECK((ann.outcome() == Outcome::Won && ben.outcome() == Outcome::Lost));
}

TEST_CASE_METHOD(TwoFriends,
                 "a duel or a series that is left is saved on both sides, with its result") {
    const bool is_duel = GENERATE(true, false);
    is_duel ? begin("baseball", "3") : begin("mukjjippa", "3");
    is_duel ? play({"123", "456", "465", "132", "654"}) : play({"R", "S", "P", "P", "R"});
    ann.table->leave();
    pass();
    for (const Device* device : {&ann, &ben}) {
        const SavedGame saved = device->store.latest({}).value();
        CHECK(saved.outcome == (device == &ann ? Outcome::Lost : Outcome::Won));
        CHECK(saved.moves.size() == (is_duel && device == &ann ? 3U : 2U));
        const SavedGame again = is_duel
                                    ? baseball::Form::write(baseball::Form::read(saved).value())
                                    : mukjjippa::Form::write(mukjjippa::Form::read(saved).value());
        CHECK((again.moves == saved.moves && again.outcome == saved.outcome));
    }
}

TEST_CASE_METHOD(TwoFriends, "the scores agree whenever one leaves, and whatever crosses it") {
    const auto [game, terms] = GENERATE(table<const char*, const char*>(
        {{"chess", "untimed"}, {"baseball", "3"}, {"mukjjippa", "1"}, {"wordle", "en"}}));
    Random random(1);
    const auto move_on = [&random](Device& device) {
        if (device.table->awaits(Who::Me))
            REQUIRE(device.enter(some_line(*device.table->round(), random)));
    };
    for (int turns = 0; turns < 6; ++turns) {
        CAPTURE(game, turns);
        begin(game, terms);
        for (int turn = 0; turn < turns; ++turn, pass()) move_on(turn % 2 == 0 ? ann : ben);
        move_on(ben);
        ann.table->leave();
        pass();
        while (ben.table->awaits(Who::Me)) move_on(ben);
        const Score anns = ann.table->running_score();
        CHECK(ben.table->running_score() == Score{anns.lost, anns.drawn, anns.won});
        CHECK(Table::recent(ann.store, 9).empty());
    }
}

TEST_CASE_METHOD(TwoFriends,
                 "a friend who comes back after the relay has forgotten is still told") {
    begin("chess", "untimed");
    play({"e4", "e5"});
    const GameId bens = ben.table->id();
    ben.quit();
    ann.table->leave();
    pass();
    ann.quit();
    relay.forget();
    ann.clock.advance(24h);
    ann.table = Table::reopen(*ann.rooms, kAllRules, Table::recent(ann.store, 9).at(0).origin);
    pass();
    ben.table = Table::reopen(*ben.rooms, kAllRules, bens);
    pass(21s);
    CHECK(ben.outcome() == Outcome::Won);
    CHECK(Table::recent(ann.store, 9).empty());
}

}  // namespace madang::live
