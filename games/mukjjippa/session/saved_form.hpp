// A series as the store keeps it. Its mode is the opponent, and its score the loser's matches.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/store/saved_game.hpp"
#include "games/mukjjippa/ai/opponent.hpp"

namespace madang::mukjjippa {

inline constexpr const char* kKind = "mukjjippa";
inline constexpr const char* kTimedKey = "timed";

struct Setup {
    Level level = Level::Casual;
    int matches = 1;
    bool timed = false;
    // Hands that the computer throws in order, in place of the level's own.
    std::vector<Hand> script{};

    // Empty for a scripted computer.
    [[nodiscard]] std::optional<Level> opponent() const {
        return script.empty() ? std::optional(level) : std::nullopt;
    }
    bool operator==(const Setup&) const = default;
};

SavedGame blank_game(const Setup& setup);
// Empty if it is no set-up that this release can play.
std::optional<Setup> read_setup(std::string_view mode, const Fields& fields);

}  // namespace madang::mukjjippa
