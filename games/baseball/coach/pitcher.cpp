#include "games/baseball/coach/pitcher.hpp"

#include <algorithm>

#include "engine/core/fingerprint.hpp"
#include "engine/core/random.hpp"
#include "games/baseball/coach/solver.hpp"

namespace madang::baseball {

std::optional<Code> computers_pitch(const Setup& setup, Pitches pitches,
                                    const std::stop_token& stop) {
    if (pitches.empty() && !setup.opening.empty()) return setup.opening;
    if (pitches.empty() || setup.strength == Strength::Ace)
        return Solver(setup.variant, stop).best_guess(pitches);

    // As a person does, it overlooks some of the earlier calls, but never the latest.
    const double attention = setup.strength == Strength::Rookie ? 0.2 : 0.5;
    Random random(
        fingerprint_of(setup.opening.text() + pitches.back().guess.text(), pitches.size()));
    std::vector<Pitch> heeded{pitches.back()};
    std::ranges::copy_if(pitches.first(pitches.size() - 1), std::back_inserter(heeded),
                         [&](const Pitch&) { return random.unit() < attention; });
    std::vector<Code> codes = possible_secrets(setup.variant, heeded);
    std::erase_if(codes, [&](const Code& code) {
        return std::ranges::count(pitches, code, &Pitch::guess) > 0;
    });
    return codes.empty() ? std::nullopt : std::optional(random.pick(codes));
}

}  // namespace madang::baseball
