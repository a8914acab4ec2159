// A player's devices, on a relay in memory.
#pragma once

#include "engine/net/sync/sync.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/relay/gadget.hpp"
#include "tests/support/saving.hpp"

namespace madang::net {

using testing::let_pass;
using testing::MemoryRelay;

inline const Setting kLookSetting{"test.theme", Owner::Person};

struct Phone : testing::Gadget {
    explicit Phone(MemoryRelay& relay) : Gadget(relay) { wake(); }

    void wake() { sync.emplace(rooms, Sync::Device{"phone", {kLookSetting.key()}}); }
    RoomLink start() {
        sync->join(rooms.new_link(kSyncLink));
        return sync->room()->link();
    }
    SavedGame play(int games = 1) {
        SavedGame game;
        for (; games > 0; --games) {
            game = store.begin({.kind = "dice",
                                .moves = {to_hex(random_bytes(8)), "six"},
                                .outcome = Outcome::Won});
        }
        return game;
    }
    // It is switched on after `away`, for a minute.
    void visit(Duration away = 0ms, int games = 0) {
        sync.reset();
        clock.advance(away);
        wake();
        let_pass({this}, 1s);
        play(games);
        let_pass({this});
        sync.reset();
    }
    [[nodiscard]] int games() const { return store.count({}); }
    [[nodiscard]] std::multiset<std::string> lines() const {
        std::multiset<std::string> all;
        for (const GameWrite& write : store.changes({}, 0))
            all.insert(Export::line_of(store, write.id));
        return all;
    }
    [[nodiscard]] const Peer& peer() const { return sync->state().peers.begin()->second; }

    std::optional<Sync> sync;
};

struct Pair {
    Pair() {
        other.sync->join(link);
        pass();
    }
    void pass(Duration time = 1min) { let_pass({&one, &other}, time); }

    MemoryRelay relay;
    Phone one{relay};
    Phone other{relay};
    RoomLink link = one.start();
};

}  // namespace madang::net
