// The whole program on a stage, with a relay in memory and relatives at its other end.
#pragma once

#include "games/launcher/together/together.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/relay/gadget.hpp"

namespace madang::launcher {

using testing::Gadget;

struct Relative : Gadget {
    Relative(testing::MemoryRelay& relay, const net::RoomLink& link, const Persona& persona,
             const std::string& title = "")
        : Gadget(relay),
          group(rooms, group::enrol(store, link, title),
                [this]() -> const group::Results& { return results; }) {
        persona.save(store);
    }

    group::Results results;
    group::Group group;
};

// The fake clock's day has the word SPILL.
struct Porch : testing::Yard {
    explicit Porch(const testing::StageOptions& options = {}, bool has_relay = true)
        : Yard(options) {
        relay.serve(context().rooms, has_relay);
    }

    void meet(const std::vector<Gadget*>& others) {
        for (int second = 0; second < 8; ++second) {
            router.together().attend();
            advance(1s);
            step();
            testing::let_pass(others, 1s);
        }
        settle();
    }

    void finish_word(const std::vector<std::string>& guesses) {
        std::ignore = store().begin({"wordle",
                                     "daily",
                                     252,
                                     {{"answer", "spill"}},
                                     guesses,
                                     Outcome::Won,
                                     static_cast<int>(guesses.size())});
    }

    void choose(std::string_view option) {
        go("options");
        go(option);
    }

    testing::MemoryRelay relay;
};

inline const net::RoomLink kFamily{group::kGroupLink, std::string(16, 'k'),
                                   testing::MemoryRelay::kAddress};

}  // namespace madang::launcher
