#pragma once

#include <optional>
#include <string>

#include "engine/store/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/files.hpp"

namespace madang::testing {

struct StoreFixture {
    [[nodiscard]] Store open() const { return {folder.path(), clock}; }
    [[nodiscard]] std::string file() const { return folder.path("madang.db"); }

    FakeClock clock;
    TempFolder folder;
};

inline SavedGame play_daily(Store& store, int day, Outcome outcome = Outcome::Won) {
    return store.begin({.kind = "wordle",
                        .mode = "daily",
                        .day = day,
                        .setup = {{"answer", "spill"}},
                        .moves = {"hello", "spill"},
                        .outcome = outcome,
                        .score = 2});
}

}  // namespace madang::testing
