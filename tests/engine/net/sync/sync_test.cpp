#include "engine/core/random.hpp"
#include "tests/engine/net/sync/phones.hpp"

namespace madang::net {

TEST_CASE("two histories become one, and nothing is sent back") {
    MemoryRelay relay;
    Phone one(relay);
    Phone other(relay);
    one.play(900);
    other.play(30);
    other.sync->join(one.start());
    let_pass({&one, &other});
    CHECK(one.games() == 930);
    CHECK(one.lines() == other.lines());
    CHECK(one.sync->traffic().sent == 900);
    CHECK(other.sync->traffic().sent == 30);
    const int posts = relay.posts();
    let_pass({&one, &other}, 48h);
    CHECK(relay.posts() == posts);
}

TEST_CASE_METHOD(Pair, "what the history does not list is synced, but is not counted as a game") {
    std::ignore =
        one.store.begin({.kind = "_log", .moves = {"line"}, .outcome = Outcome::Finished});
    one.play();
    pass();
    CHECK(other.lines().size() == 2);
    CHECK(one.sync->traffic().sent == 1);
    CHECK(other.sync->traffic().merged.added == 1);
}

TEST_CASE_METHOD(Pair, "a result follows in seconds, and a long game costs few messages") {
    const int before = relay.posts();
    one.play();
    pass(3s);
    CHECK(other.games() == 1);
    SavedGame game = one.store.begin({.kind = "dice"});
    for (int move = 0; move < 60; ++move) {
        testing::save_move(one.store, game, "m");
        pass(15s);
    }
    one.sync->hurry();
    pass(0ms);
    CHECK(other.store.load(game.id).value().moves.size() == 60);
    pass(1h);
    CHECK(relay.posts() - before <= 4);
}

TEST_CASE_METHOD(Pair,
                 "a game that two devices take different ways keeps both, and removals follow") {
    SavedGame game = one.store.begin({.kind = "dice", .moves = {"a"}});
    const SavedGame unwanted = one.play();
    pass();
    SavedGame twin = other.store.load(game.id).value();
    relay.set_down(true);
    testing::save_move(one.store, game, "b");
    testing::save_move(other.store, twin, "c");
    other.store.remove(unwanted.id);
    pass();
    relay.set_down(false);
    pass(20min);
    CHECK(one.games() == 2);
    CHECK(!one.store.load(unwanted.id));
    CHECK(one.lines() == other.lines());
}

TEST_CASE("three devices agree through lost, repeated, reordered and altered messages") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
    CAPTURE(seed);
    Random random(seed);
    MemoryRelay relay;
    std::array<Phone, 3> phones{Phone(relay), Phone(relay), Phone(relay)};
    const std::vector<testing::Gadget*> all{&phones[0], &phones[1], &phones[2]};
    bool is_stormy = true;
    std::string held;
    const auto storm = [&](std::string text) -> std::vector<std::string> {
        switch (is_stormy ? random.below(8) : 7) {
        case 0: return {};
        case 1: return {text, text};
        case 2: return {std::exchange(held, text)};
        case 3: return {text.replace(40, 4, "AAAA")};
        default: return {text};
        }
    };
    const RoomLink link = phones[0].rooms.new_link(kSyncLink);
    for (Phone& phone : phones) {
        phone.rooms.fetch = testing::meddled(relay.fetch(), storm);
        phone.play(120);
        phone.sync->join(link);
    }
    for (int round = 0; round < 30; ++round) {
        Phone& phone = phones.at(random.below(3));
        phone.play(2);
        if (random.below(6) == 0) relay.forget();
        if (random.below(6) == 0) relay.refuse_posts(3);
        if (random.below(4) == 0) phone.wake();
        let_pass(all, 30s);
    }
    is_stormy = false;
    let_pass(all, 7h);
    CHECK(phones[0].games() == 420);
    CHECK(phones[0].lines() == phones[1].lines());
    CHECK(phones[0].lines() == phones[2].lines());
    const int posts = relay.posts();
    let_pass(all, 24h);
    CHECK(relay.posts() <= posts + 3);
}

TEST_CASE_METHOD(Pair, "a laptop that is opened once a week finds the week on a forgetful relay") {
    other.sync.reset();
    for (int week = 1; week <= 3; ++week) {
        for (int day = 0; day < 7; ++day) {
            relay.forget();
            const int before = relay.posts();
            one.visit(24h, 4);
            CHECK(relay.posts() - before <= 3);
        }
        other.visit(7 * 24h, 1);
        CHECK(other.games() == 29 * week);
        one.visit(1h);
        CHECK(one.lines() == other.lines());
    }
}

}  // namespace madang::net
