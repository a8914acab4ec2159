// A series as the store keeps it. Its mode is the opponent, and its score the loser's matches.
#pragma once

#include <optional>

#include "engine/store/saved_game.hpp"
#include "games/mukjjippa/session/transcript.hpp"

namespace madang::mukjjippa {

inline constexpr const char* kKind = "mukjjippa";
inline constexpr const char* kLiveMode = "live";
inline constexpr const char* kTimedKey = "timed";

struct Form {
    using Game = Transcript;

    // Empty unless the set-up, every move and the outcome are sound.
    static std::optional<Transcript> read(const SavedGame& game);
    static SavedGame write(const Transcript& transcript);
};

// Empty if it is no set-up that this release can play.
std::optional<Setup> read_setup(std::string_view mode, const Fields& fields);

}  // namespace madang::mukjjippa
