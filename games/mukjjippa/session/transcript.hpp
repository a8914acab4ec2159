// A series, with what each of its moves did.
#pragma once

#include <vector>

#include "games/mukjjippa/session/saved_form.hpp"

namespace madang::mukjjippa {

struct Turn {
    Phase phase = Phase::Opening;
    // Empty for a foul.
    std::optional<Throw> hands;
    // The match as this move left it.
    Match match;
};

struct Transcript {
    Setup setup;
    Series series{setup.matches};
    std::vector<Turn> turns{};

    // False, changing nothing, once the series is over.
    bool play(const Move& move);
    [[nodiscard]] Outcome outcome() const;
};

// Empty unless the set-up, every move and the outcome are sound.
std::optional<Transcript> read_transcript(const SavedGame& game);

}  // namespace madang::mukjjippa
