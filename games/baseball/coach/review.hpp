// Looks back over a game, and over the solver's own play against every secret.
#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "games/baseball/rules/pitch.hpp"

namespace madang::baseball {

struct PitchReview {
    int secrets_before = 0;
    int secrets_after = 0;
    Code best;  // The guess itself when nothing was better.
    // How many pitches the guess added to the game, on average, compared with the best one.
    double cost = 0;
};

// One for each pitch. Empty if stopped, or if the calls contradict each other.
std::vector<PitchReview> review(Variant variant, Pitches pitches, const std::stop_token& stop = {});

// Plays the hints against every secret, and reports each game as it is won.
void solve_all(Variant variant, const std::function<void(Pitches)>& on_game);

}  // namespace madang::baseball
