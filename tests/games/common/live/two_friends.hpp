// Ann and Ben at a table, and a third device.
#pragma once

#include "tests/games/common/live/players.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/relay/memory_relay.hpp"
#include "tests/support/saving.hpp"

namespace madang::live {

using Stage = Table::Stage;

struct TwoFriends {
    TwoFriends() { relay.set_clock(relays_clock); }

    void begin(std::string_view game, const std::string& terms) {
        link = ann.host(game, terms, testing::MemoryRelay::kAddress);
        ben.join(link);
        pass();
        REQUIRE(ben.table->stage() == Stage::Playing);
    }

    // A second at a time, as timers would wake them.
    void pass(Duration time = {}) {
        for (;; time -= 1s) {
            testing::pass_messages({&*ann.rooms, &*ben.rooms, &*third.rooms});
            if (time <= 0s) return;
            for (auto* clock : {&ann.clock, &ben.clock, &third.clock, &relays_clock})
                clock->advance(1s);
        }
    }

    void play(std::initializer_list<const char*> moves) {
        for (const char* move : moves) {
            REQUIRE((ann.table->awaits(Who::Me) ? ann : ben).enter(move));
            pass();
        }
    }

    // What sync does for Ben's two devices.
    void sync() {
        third.take_games_of(ben.store);
        ben.take_games_of(third.store);
        pass();
    }

    // As a board does, whatever its table then makes of the move.
    static void save_board(Device& device) {
        chess::Session::meet(device.store, device.clock, match_of(device).setup())
            .follow(match_of(device));
    }

    static const chess::Match& match_of(const Device& device) {
        return device.round<chess::LiveRound>().match();
    }

    testing::MemoryRelay relay;
    testing::FakeClock relays_clock;
    Device ann{relay.fetch(), "Ann"};
    Device ben{relay.fetch(), "벤"};
    Device third{relay.fetch()};
    net::RoomLink link;
};

}  // namespace madang::live
