// How the player's finished series have gone.
#pragma once

#include <array>

#include "engine/store/store.hpp"
#include "games/mukjjippa/session/transcript.hpp"

namespace madang::mukjjippa {

struct WinLoss {
    int won = 0;
    int lost = 0;

    [[nodiscard]] int played() const { return won + lost; }
    void add(Outcome outcome, int games);
    bool operator==(const WinLoss&) const = default;
};

struct Statistics {
    WinLoss all;
    WinLoss scripted;
    WinLoss live;
    std::array<WinLoss, kLevels.size()> by_level{};

    [[nodiscard]] WinLoss against(Level level) const {
        return by_level.at(static_cast<size_t>(level));
    }
    void add(std::string_view mode, Outcome outcome, int games = 1);
};

Statistics read_statistics(const Store& store);
// The series that opening the game goes back to, if it was begun.
std::optional<Transcript> series_under_way(const Store& store);
// Slower, for it looks into every set-up.
WinLoss read_timed_statistics(const Store& store);

}  // namespace madang::mukjjippa
