// The whole program on a stage, against a friend's device without a window.
#include "games/launcher/together/together.hpp"
#include "tests/games/common/live/players.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/relay/memory_relay.hpp"
#include "tests/support/saving.hpp"

namespace madang::live {
namespace {

struct LiveYard : testing::Yard {
    explicit LiveYard(Language language = Language::English)
        : Yard({.language = language, .dark_theme = language == Language::English}) {
        relay.serve(context().rooms, false);
        relay.set_clock(clock());
    }

    // No motion is waited for.
    void pass(Duration time = {}) {
        for (;; time -= 1s) {
            router.together().attend();
            testing::pass_messages({&context().rooms, &*mina.rooms});
            step();
            testing::pass_messages({&context().rooms, &*mina.rooms});
            step();
            if (time <= 0s) return;
            clock().advance(1s);
            mina.clock.advance(1s);
        }
    }

    // Mina invites, and so begins.
    void visit(std::string_view game, const std::string& terms) {
        Persona{context().tr({"Ann", "지우"})}.save(store());
        receive(mina.host(game, terms, testing::MemoryRelay::kAddress).text());
        go("relay.allow");
        join();
        pass(3s);
    }

    void join() {
        pass(1s);
        go("join");
        pass();
    }

    void mina_plays(std::string_view line) {
        REQUIRE(mina.enter(line));
        pass();
    }

    void i_play(std::string_view keys) {
        type(keys);
        pass();
    }

    testing::MemoryRelay relay;
    Device mina{relay.fetch(), "민아"};
};

}  // namespace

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

TEST_CASE("live chess has premoves, draw offers and a rematch, and no engine") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("chess", "3+2");
    const auto moves = [&] {
        return yard.mina.round<chess::LiveRound>().match().game().moves().size();
    };
    yard.mina_plays("e4");
    yard.i_play("e5\n");
    yard.i_play("Nc6\n");
    CHECK(moves() == 2);
    yard.pass(7s);
    yard.mina_plays("Nf3");
    CHECK(moves() == 4);
    CHECK((yard.shows("2:55") && yard.shows("3:02")));

    CHECK((!yard.has("hint") && !yard.has("undo")));
    yard.click("tab.review");
    CHECK(yard.depth() == 2);
    CHECK(!yard.toast().empty());

    yard.pass(5s);
    yard.mina.table->react(1);
    yard.pass();
    CHECK(yard.shows(yard.context().tr({"Nice one!", "잘한다!"})));
    CHECK(yard.layout_faults().empty());
    yard.click("react");
    CHECK(yard.layout_faults().empty());
    yard.click("say.2");
    yard.pass();
    CHECK(yard.mina.table->companion().last_reaction == 2);

    yard.click("draw");
    yard.pass();
    CHECK(yard.mina.round<chess::LiveRound>().match().draw_offer() == chess::Color::Black);
    yard.mina_plays("Bb5");
    yard.mina_plays("draw");
    yard.click("draw");
    yard.pass(5s);
    CHECK(yard.mina.outcome() == Outcome::Drawn);
    CHECK(yard.store().latest({.kind = "chess"})->outcome == Outcome::Drawn);

    yard.mina.table->ask_again();
    yard.pass();
    CHECK(yard.layout_faults().empty());
    yard.click("rematch");
    yard.pass();
    yard.i_play("d4\n");
    CHECK(moves() == 1);
    yard.click("resign");
    yard.click("confirm");
    yard.pass(2s);
    CHECK(yard.mina.table->running_score() == Score{1, 1, 0});
    CHECK(yard.store().count({}) == 2);
    yard.click("review");
    CHECK(yard.depth() == 3);
}

TEST_CASE("a nameless friend goes by their animal at the board") {
    LiveYard yard(Language::Korean);
    Persona{"", kAnimals[2]}.save(yard.mina.store);
    yard.visit("chess", "untimed");
    CHECK(yard.shows("곰"));
    yard.mina_plays("e4");
    yard.click("resign");
    yard.click("confirm");
    yard.pass(2s);
    CHECK(yard.shows("곰이 이겼어요"));
    yard.ctrl('c');
    CHECK_THAT(yard.clipboard(), ContainsSubstring("[White \"Bear\"]"));
    yard.go_home();
    yard.go("statistics");
    CHECK_THAT(yard.reading(), !ContainsSubstring("Bear"));
}

TEST_CASE("a live clock runs while its screen is closed, and its flag falls on both sides") {
    LiveYard yard;
    yard.visit("chess", "1+0");
    yard.mina_plays("e4");
    yard.i_play("e5\n");
    yard.press(Key::Escape);
    yard.mina_plays("Nf3");
    yard.pass(30s);
    yard.router.open("chess");
    yard.pass();
    // Five of those seconds are forgiven as lag.
    CHECK_THAT(yard.text(), ContainsSubstring("0:35"));
    yard.pass(36s);
    CHECK(yard.mina.outcome() == Outcome::Won);
    CHECK(yard.store().history({}).size() == 1);
    CHECK(yard.store().latest({.kind = "chess"})->outcome == Outcome::Lost);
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

TEST_CASE("a duel is called by the devices, says when it is offline, and is reviewed") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("baseball", "3");
    yard.type("12");
    CHECK(yard.layout_faults().empty());
    yard.i_play("3\n");
    yard.mina_plays("456");
    yard.mina_plays("145");
    yard.relay.set_down(true);
    yard.i_play("465\n");
    yard.pass(4s);
    CHECK(yard.shows(yard.context().tr({"Offline: sends later", "연결되면 보내요"})));
    yard.relay.set_down(false);
    yard.pass(6s);
    yard.mina_plays("132");
    yard.type("45");
    yard.pass(1s);
    CHECK(yard.layout_faults().empty());
    yard.i_play("6\n");
    yard.pass(3s);
    CHECK(yard.mina.outcome() == Outcome::Lost);
    CHECK(yard.layout_faults().empty());
    yard.go("review");
    CHECK(yard.shows("456"));
    CHECK(yard.store().latest({})->outcome == Outcome::Won);
}

TEST_CASE("muk-jji-ppa shows only that the friend has chosen") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("mukjjippa", "1");
    yard.mina_plays("S");
    CHECK(yard.shows(yard.context().tr({"Has chosen", "골랐어요"})));
    CHECK(yard.layout_faults().empty());
    yard.i_play("r");
    yard.pass(2s);
    CHECK(yard.shows(yard.context().tr({"You attack!", "내 공격!"})));
    yard.i_play("p");
    yard.mina_plays("P");
    yard.pass(3s);
    CHECK(yard.mina.outcome() == Outcome::Lost);
    CHECK(yard.layout_faults().empty());

    yard.go("review");
    yard.press(Key::Escape);
    yard.mina.table->leave();
    yard.pass();
    yard.go("leave");
    CHECK(yard.depth() == 1);
    yard.router.open("mukjjippa");
    yard.enter("r");
    CHECK(yard.store().latest({})->mode != mukjjippa::kLiveMode);
}

TEST_CASE("a game that the friend leaves halfway is won, and opens from the history") {
    const bool is_duel = GENERATE(true, false);
    LiveYard yard(is_duel ? Language::English : Language::Korean);
    yard.visit(is_duel ? "baseball" : "mukjjippa", "3");
    for (const auto& [mine, hers] : {std::pair("123\n", "456"), {"465\n", "145"}}) {
        yard.i_play(is_duel ? mine : "r");
        yard.mina_plays(is_duel ? hers : "S");
        yard.pass(2s);
    }
    yard.mina.table->leave();
    yard.pass(3s);
    CHECK((yard.shows(is_duel ? "You win! 민아 has left." : "이겼어요! 민아가 나갔어요.")));
    CHECK(yard.layout_faults().empty());
    yard.go("review");
    CHECK(yard.shows(is_duel ? "left before its end" : "도중에 한쪽이 나갔어요"));
    CHECK(yard.layout_faults().empty());
}

TEST_CASE("a race shows the friend's colours, and their words only at the end") {
    const bool korean = GENERATE(false, true);
    LiveYard yard(korean ? Language::Korean : Language::English);
    yard.visit("wordle", korean ? "ko" : "en");
    const wordle::Word answer = yard.mina.round<wordle::Race>().answer;
    const auto words = yard.mina.round<wordle::Race>().book->answers();
    const std::string miss = words[words[0] == answer ? 1 : 0].text();
    yard.mina_plays(miss);
    yard.mina_plays(answer.text());
    yard.paste(miss);
    yard.i_play("\n");
    yard.pass(3s);
    CHECK_THAT(yard.reading(), ContainsSubstring("민아 2:") && !ContainsSubstring(answer.text()));
    CHECK(yard.layout_faults().empty());
    yard.paste(answer.text());
    yard.i_play("\n");
    yard.pass(5s);
    CHECK(yard.mina.outcome() == Outcome::Won);
    CHECK_THAT(yard.reading(), ContainsSubstring(answer.text()));
    CHECK(yard.layout_faults().empty());
    CHECK(yard.store().latest({})->moves.size() == 2);
    yard.go("review");
    CHECK(yard.depth() >= 3);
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
