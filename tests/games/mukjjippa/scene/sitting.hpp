// The game on a stage, and the two ways to play it.
#pragma once

#include "games/mukjjippa/module.hpp"
#include "games/mukjjippa/scene/referee.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::mukjjippa {

enum class Device : std::uint8_t { Mouse, Keys };

using Moves = std::vector<std::string>;

inline constexpr Duration kTimedChant = Chant::kCalls * Referee::kTimedBeat;

struct Sitting : testing::Stage {
    using Stage::Stage;

    std::unique_ptr<GameModule> game = make_module();

    void launch(const testing::OptionValues& options = {}) {
        close_all();
        open(*game, options);
    }
    void use(Device device, std::string_view id) {
        device == Device::Mouse ? click(id) : activate(id);
    }
    void choose(Device device, char letter) {
        device == Device::Mouse ? click(std::string("hand.") + letter) : type({&letter, 1});
    }
    // Types the keys, and waits for the hands to open.
    void play(std::string_view keys) {
        type(keys);
        settle();
    }
    SavedGame saved() { return store().latest({.kind = kKind}).value_or(SavedGame()); }
};

}  // namespace madang::mukjjippa
