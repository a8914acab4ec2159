#include "games/baseball/coach/review.hpp"

#include <algorithm>

#include "games/baseball/coach/solver.hpp"

namespace madang::baseball {
namespace {

int count_secrets(Variant variant, Pitches pitches) {
    return static_cast<int>(possible_secrets(variant, pitches).size());
}

void solve_from(Solver& solver, std::vector<Pitch>& pitches, std::vector<Code> secrets,
                const std::function<void(Pitches)>& on_game) {
    const Code guess = secrets.size() == 1 ? secrets.front()
                                           : solver.best_guess(pitches).value_or(secrets.front());
    while (!secrets.empty()) {
        const Pitch pitch{.guess = guess, .call = call_for(secrets.front(), guess)};
        const auto alike =
            std::ranges::partition(secrets, [&](const Code& c) { return !pitch.fits(c); });
        pitches.push_back(pitch);
        if (pitch.strikes_out()) {
            on_game(pitches);
        } else {
            solve_from(solver, pitches, {alike.begin(), alike.end()}, on_game);
        }
        pitches.pop_back();
        secrets.erase(alike.begin(), alike.end());
    }
}

}  // namespace

std::vector<PitchReview> review(Variant variant, Pitches pitches, const std::stop_token& stop) {
    Solver solver(variant, stop);
    std::vector<PitchReview> reviews;
    for (size_t index = 0; index < pitches.size(); ++index) {
        const Pitches earlier = pitches.first(index);
        PitchReview& entry = reviews.emplace_back(
            PitchReview{.secrets_before = count_secrets(variant, earlier),
                        .secrets_after = count_secrets(variant, pitches.first(index + 1)),
                        .best = pitches[index].guess});
        if (earlier.empty()) continue;  // All openings are equally good.
        const std::optional<Advice> best = solver.advise(earlier);
        const std::optional<double> played = solver.pitches_to_go(earlier, pitches[index].guess);
        if (!best || !played) return {};
        if (*played > best->pitches_to_go) {
            entry.best = best->guess;
            entry.cost = *played - best->pitches_to_go;
        }
    }
    return reviews;
}

void solve_all(Variant variant, const std::function<void(Pitches)>& on_game) {
    Solver solver(variant);
    std::vector<Pitch> pitches;
    solve_from(solver, pitches, all_codes(variant), on_game);
}

}  // namespace madang::baseball
