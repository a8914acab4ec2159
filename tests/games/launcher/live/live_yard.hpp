// The whole program on a stage, against a friend's device without a window.
#pragma once

#include "games/launcher/together/together.hpp"
#include "tests/games/common/live/players.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/relay/memory_relay.hpp"
#include "tests/support/saving.hpp"

namespace madang::live {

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

    // No time passes while the relay's first line is on its way, since that sets the clocks.
    void join() {
        pass(1s);
        click("join");
        pass();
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

}  // namespace madang::live
