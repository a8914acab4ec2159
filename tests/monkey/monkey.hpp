// Sends random input to whatever is on top, leaning towards input that gets somewhere: real
// controls, real words, plausible moves.
#pragma once

#include "tests/support/files.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::testing {

class Monkey {
public:
    Monkey(Stage& stage, std::uint64_t seed);

    // One click, key, short run of typing, paste, drop, resize or wait.
    void act();

private:
    Vec2 random_point();
    void click_control();
    void click_anywhere();
    void press_key();
    void paste_or_drop();
    void resize();
    void wait();

    Stage& stage_;
    Random random_;
    TempFolder folder_;
};

}  // namespace madang::testing
