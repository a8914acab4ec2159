// Devices come, go, are cut off and are put back.
#include "tests/engine/net/sync/phones.hpp"
#include "tests/support/files.hpp"

namespace madang::net {

TEST_CASE_METHOD(Pair, "a third device gets a lost one's games from the second, once") {
    one.play(300);
    other.play(5);
    pass();
    one.sync.reset();
    relay.forget();
    Phone third(relay);
    third.sync->join(link);
    let_pass({&other, &third});
    CHECK(third.lines() == other.lines());
    one.wake();
    let_pass({&one, &other, &third}, 1h);
    CHECK(one.sync->traffic().sent == 0);
    CHECK(third.sync->traffic().sent == 0);
    CHECK(one.sync->state().peers.size() == 2);
}

TEST_CASE_METHOD(Pair, "the last sync is when neither side lacked anything") {
    const std::int64_t first = one.peer().synced_at;
    CHECK(first > 0);
    other.sync.reset();
    one.play();
    pass(2h);
    CHECK(!one.sync->has_all_of_ours(one.peer()));
    CHECK(one.peer().synced_at == first);
    one.sync.reset();
    other.visit();
    const std::int64_t answered = other.clock.unix_time();
    one.clock.advance(5h);
    one.wake();
    let_pass({&one});
    CHECK(one.sync->has_all_of_ours(one.peer()));
    CHECK(std::abs(one.peer().synced_at - answered) <= 61);
}

TEST_CASE_METHOD(Pair, "a device that is cut off gets nothing more, and one that slept follows") {
    Phone stolen(relay);
    stolen.sync->join(link);
    let_pass({&one, &other, &stolen});
    other.sync.reset();
    one.sync->cut_off(stolen.sync->id());
    one.play();
    let_pass({&one, &stolen});
    CHECK(stolen.sync->room() == nullptr);
    CHECK(stolen.sync->state().was_cut_off);

    relay.forget();
    one.visit(24h);
    other.wake();
    one.wake();
    other.play();
    stolen.sync->join(link);
    let_pass({&one, &other, &stolen});
    CHECK(stolen.games() == 0);
    CHECK(one.games() == 2);
    CHECK(one.lines() == other.lines());
    CHECK(other.sync->room()->link() != link);
    CHECK(other.sync->state().peers.size() == 1);
    CHECK(one.sync->state().signposts.empty());
}

TEST_CASE_METHOD(Pair, "a device that stops leaves the others' lists, and may come back") {
    other.sync->leave();
    one.play();
    pass();
    CHECK(one.sync->state().peers.empty());
    CHECK(other.games() == 0);
    other.sync->join(link);
    pass();
    CHECK(other.games() == 1);
    CHECK(other.sync->state().peers.size() == 1);
}

TEST_CASE("a data folder that is put back to an earlier day gets its later games again") {
    MemoryRelay relay;
    Phone phone(relay);
    const RoomLink link = phone.start();
    const auto sitting = [&](const testing::TempFolder& folder, int games) {
        Store store(folder.at(), phone.clock);
        Rooms rooms(store, phone.clock);
        relay.serve(rooms);
        Sync sync(rooms, {});
        sync.join(link);
        for (int second = 0; second < 40; ++second, phone.clock.advance(1s)) {
            testing::pass_messages({&rooms, &phone.rooms});
            if (second == 5 && games > 0)
                std::ignore = store.begin({.kind = "dice", .outcome = Outcome::Won});
            if (second == 10) sync.hurry(true);
        }
        return store.count({});
    };
    const testing::TempFolder laptop;
    const testing::TempFolder saved;
    sitting(laptop, 1);
    std::filesystem::copy_file(laptop.at("madang.db"), saved.at("madang.db"));
    sitting(laptop, 1);
    CHECK(sitting(saved, 1) == 3);
    CHECK(phone.games() == 3);
}

}  // namespace madang::net
