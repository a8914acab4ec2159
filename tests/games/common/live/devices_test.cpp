// One player on two devices.
#include "tests/games/common/live/two_friends.hpp"

namespace madang::live {

TEST_CASE_METHOD(TwoFriends, "a seat follows the player to another device, and never forks") {
    begin("chess", "untimed");
    play({"e4"});
    third.take_games_of(ben.store);
    const int requests = relay.requests();
    third.sit(Table::reopen(*third.rooms, kAllRules, ben.table->id()));
    third.rooms->update();
    CHECK(relay.requests() == requests);

    third.rooms->allow(link.relay);
    pass();
    CHECK(third.enter("c5"));
    pass();
    CHECK(ben.table->stage() == Stage::Elsewhere);
    CHECK(!ben.enter("e5"));
    CHECK(ann.enter("Nf3"));
    pass();
    ben.take_games_of(third.store);
    pass();
    CHECK(ben.enter("d6"));
    pass();
    CHECK(match_of(ann).game().moves().size() == 4);
}

TEST_CASE_METHOD(TwoFriends, "opening the link on a second device, ahead of sync, costs no seat") {
    begin("chess", "untimed");
    begin("chess", "untimed");
    const bool has_moved = GENERATE(false, true);
    play({"e4"});
    if (has_moved) play({"e5", "Nf3"});
    // The same person, by name and by tag, from the game before.
    std::string settings = testing::exported(ben.store);
    settings = settings.substr(0, settings.find("\"games\"")) + "\"games\":[]}";
    REQUIRE(testing::import_text(third.store, settings));
    third.join(link);
    pass();
    REQUIRE(third.table->stage() == Stage::Full);

    sync();
    CHECK(third.table->awaits(Who::Me));
    for (Device* device : {&ben, &third}) device->reload();
    pass();
    CHECK(ben.table->awaits(Who::Me));
    CHECK(third.enter("Nc6"));
    pass();
    CHECK(ann.table->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends, "a reply that outruns sync to the second device is not lost") {
    begin("chess", "untimed");
    play({"e4"});
    sync();
    const GameId bens = ben.table->id();
    CHECK(ben.enter("e5"));
    pass();
    ben.quit();
    CHECK(ann.enter("Nf3"));
    pass();
    ann.quit();

    third.rooms->allow(link.relay);
    third.table = Table::reopen(*third.rooms, kAllRules, bens);
    pass();
    CHECK(third.table->stage() == Stage::Elsewhere);
    if (GENERATE(false, true)) third.reload();
    sync();
    CHECK(third.table->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends,
                 "of two devices' moves, the one that the friend heard stands on both") {
    begin("chess", "untimed");
    play({"e4"});
    sync();
    const GameId bens = ben.table->id();
    const auto [heard, late] =
        GENERATE(table<const char*, const char*>({{"e5", "c5"}, {"c5", "e5"}}));
    // One is offline, and says more besides.
    third.sit(Table::reopen(*third.rooms, kAllRules, bens));
    CHECK(third.enter(late));
    CHECK(third.table->react(0));
    play({heard, "Nf3"});
    third.rooms->allow(link.relay);
    pass();
    CHECK(ben.table->awaits(Who::Me));
    CHECK(third.table->stage() == Stage::Elsewhere);

    sync();
    third.table->watch(false);
    ben.reload();
    pass();
    CHECK(match_of(ben).game().moves() == match_of(ann).game().moves());
    CHECK(match_of(third).game().moves() == match_of(ann).game().moves());
    CHECK(third.enter("Nc6"));
    pass();
    CHECK(ann.table->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends, "a host who opens their own link elsewhere hosts there once synced") {
    link = ben.host("chess", "untimed", testing::MemoryRelay::kAddress);
    REQUIRE(testing::import_text(third.store, testing::exported(ben.store)));
    ben.quit();
    third.visit(link);
    pass();
    CHECK((third.table->stage() == Stage::Invited && third.table->is_own_invitation()));
    ann.join(link);
    pass();
    CHECK(!ann.table->is_own_invitation());
    sync();
    third.quit();
    third.visit(link);
    pass();
    CHECK(third.table->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends, "the move that came too late leaves no second game on either device") {
    begin("chess", "untimed");
    play({"e4"});
    sync();
    // It stays offline, and learns of the game only by sync.
    third.sit(Table::reopen(*third.rooms, kAllRules, ben.table->id()));
    REQUIRE(third.enter(GENERATE("c5", "d5", "resign")));
    save_board(third);
    third.quit();
    play({"e5"});
    save_board(ben);
    play({"Nf3"});
    const bool has_ended = GENERATE(false, true);
    if (has_ended) play({"Nc6", "resign"});

    third.take_games_of(ben.store);
    CHECK(third.store.count({}) == 2);
    third.table = Table::reopen(*third.rooms, kAllRules, ben.table->id());
    for (int times = 0; times < 2; ++times) sync();
    for (const Device* device : {&ben, &third}) {
        REQUIRE(device->store.count({}) == 1);
        CHECK(device->store.latest({})->moves.at(1) == "e7e5");
        CHECK(device->store.latest({})->outcome ==
              (has_ended ? Outcome::Won : Outcome::Unfinished));
        CHECK(Table::recent(device->store, 9).size() == 1);
    }
}

}  // namespace madang::live
