#include "games/mukjjippa/session/transcript.hpp"

namespace madang::mukjjippa {

bool Transcript::play(const Move& move) {
    const Phase phase = series.next_phase();
    if (!series.play(move)) return false;
    const auto* hands = std::get_if<Throw>(&move);
    turns.push_back({phase, hands ? std::optional(*hands) : std::nullopt, series.match()});
    return true;
}

}  // namespace madang::mukjjippa
