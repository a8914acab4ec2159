// The ways to a table: a link, the menu, and another device.
#include "tests/games/launcher/live/live_yard.hpp"

namespace madang::live {

TEST_CASE("an invitation asks for terms, a name and a relay, and waits for the friend") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.router.open("baseball");
    yard.settle();
    yard.go("options");
    yard.go("live");
    CHECK(yard.layout_faults().empty());
    yard.click("live.terms.4");
    yard.enter("Ann\n");
    CHECK(yard.relay.requests() == 0);
    yard.go("relay.use");
    yard.pass();
    CHECK(yard.layout_faults().empty());
    const std::string place = yard.router.place().name;
    CHECK_THAT(place, StartsWith("table="));

    yard.click("send");
    yard.mina.join(net::read_room_link(yard.clipboard()).value());
    yard.pass();
    CHECK(yard.mina.table->companion().persona.name == "Ann");
    CHECK(yard.mina.round<baseball::Duel>().variant.digits == 4);
    CHECK((yard.shows("민아") && yard.depth() == 2));

    // As a page's reload does.
    yard.go_home();
    yard.router.open(place);
    yard.pass();
    CHECK(yard.shows("민아"));
}

TEST_CASE("a link shows who invites to what, and seats only one who then joins") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    Persona{"민아", kAnimals[1]}.save(yard.mina.store);
    const net::RoomLink link = yard.mina.host("chess", "5+3", testing::MemoryRelay::kAddress);
    yard.receive(link.text());
    yard.go("relay.allow");
    yard.pass(30s);
    CHECK((yard.shows("민아") && yard.shows("5+3")));
    CHECK(yard.layout_faults().empty());
    CHECK(yard.mina.table->stage() == Table::Stage::Waiting);
    CHECK(yard.router.place().name == link.code());
    yard.go("leave");
    CHECK(yard.store().sequence() == 0);

    yard.paste(link.text());
    yard.pass();
    yard.i_play("\n");
    CHECK(yard.mina.table->stage() == Table::Stage::Waiting);
    yard.pass(1s);
    yard.i_play("Ben\n");
    yard.pass(1s);
    CHECK(yard.mina.table->companion().persona.name == "Ben");
    CHECK_THAT(yard.router.place().name, StartsWith("table="));
    CHECK((yard.has("resign") && yard.depth() == 2));
}

TEST_CASE("one's own link says so, and gives way to the host's seat when sync brings it") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    const net::RoomLink link = yard.mina.host("wordle", "en", testing::MemoryRelay::kAddress);
    REQUIRE(testing::import_text(yard.store(), testing::exported(yard.mina.store)));
    yard.receive(link.text());
    yard.go("relay.allow");
    yard.pass(1s);
    CHECK(yard.shows(yard.context().tr(kOwnInvitation)));
    CHECK(yard.layout_faults().empty());
    REQUIRE(testing::import_text(yard.store(), testing::exported(yard.mina.store, Secrets::Carried),
                                 Secrets::Carried));
    yard.pass(1s);
    CHECK((yard.has("send") && yard.depth() == 2));
}

TEST_CASE("a table that sync brings is on the menu at once") {
    LiveYard yard;
    Device laptop(yard.relay.fetch());
    yard.mina.join(laptop.host("chess", "untimed", testing::MemoryRelay::kAddress));
    testing::pass_messages({&*laptop.rooms, &*yard.mina.rooms});
    yard.context().rooms.allow(testing::MemoryRelay::kAddress);
    yard.pass();
    REQUIRE(testing::import_text(yard.store(), testing::exported(laptop.store, Secrets::Carried),
                                 Secrets::Carried));
    yard.pass(1s);
    CHECK(yard.shows("Your move: Chess"));
}

TEST_CASE("a game that has gone on elsewhere is asked for, and takes a move within seconds") {
    LiveYard yard;
    yard.visit("chess", "untimed");
    yard.mina_plays("e4");
    Device laptop(yard.relay.fetch());
    laptop.rooms->choose_relay(testing::MemoryRelay::kAddress);
    net::Sync sync(*laptop.rooms, {});
    sync.join(laptop.rooms->new_link(net::kSyncLink));
    yard.router.together().sync().join(sync.room()->link());
    const auto pass = [&] {
        for (int second = 0; second < 6; ++second, laptop.clock.advance(1s)) {
            testing::pass_messages({&*laptop.rooms});
            yard.pass(1s);
        }
    };
    pass();
    laptop.visit(yard.mina.table->room().link());
    REQUIRE(laptop.enter("c5"));
    testing::pass_messages({&*laptop.rooms, &*yard.mina.rooms});
    yard.mina_plays("Nf3");
    pass();
    yard.i_play("d6\n");
    CHECK(yard.mina.table->awaits(Who::Me));
}

TEST_CASE("a board that another device has gone on from takes no move") {
    LiveYard yard;
    yard.visit("chess", "untimed");
    yard.mina_plays("e4");
    Device laptop(yard.relay.fetch());
    laptop.take_games_of(yard.store());
    laptop.visit(yard.mina.table->room().link());
    CHECK(laptop.enter("c5"));
    testing::pass_messages({&*laptop.rooms});
    yard.pass();
    yard.i_play("e5\n");
    CHECK(!yard.store().latest({.kind = "chess"}));
    CHECK(yard.toast() == "On another device");
}

TEST_CASE("the menu and Friends say whose move it is, and lead back to the game") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("wordle", "en");
    yard.go_home();
    yard.receive(yard.mina.host("chess", "untimed", testing::MemoryRelay::kAddress).text());
    yard.join();
    yard.go_home();
    yard.mina_plays("e4");

    yard.clock().advance(1min);
    yard.go("friends");
    yard.pass(1s);
    CHECK(yard.layout_faults().empty());
    yard.press(Key::Escape);
    yard.pass();
    CHECK(yard.shows(yard.context().tr({"Your move", "내 차례"})));
    yard.go("group");
    yard.click("live.baseball");
    CHECK(yard.has("live.go"));
    yard.press(Key::Escape);
    yard.click("table.0");
    yard.pass();
    yard.i_play("c5\n");
    CHECK(yard.mina.table->awaits(Who::Me));
}

}  // namespace madang::live
