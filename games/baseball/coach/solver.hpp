// Finds the guess that ends the game in the fewest pitches on average, by branch and bound.
// With three digits every guess is tried and the answer is exact. With four, only the most
// promising few are tried at each step.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "games/baseball/coach/call_table.hpp"
#include "games/baseball/coach/symmetry.hpp"
#include "games/baseball/rules/pitch.hpp"

namespace madang::baseball {

struct Advice {
    Code guess;
    double pitches_to_go = 0;  // On average, counting this guess.
};

class Solver {
public:
    // Once `stop` is requested the solver returns at once, with nothing.
    explicit Solver(Variant variant, std::stop_token stop = {});

    // Nothing when no secret fits the calls.
    std::optional<Code> best_guess(Pitches pitches);

    // These two search the whole game if `pitches` is empty, which takes a second with four digits.
    std::optional<Advice> advise(Pitches pitches);
    std::optional<double> pitches_to_go(Pitches pitches, const Code& guess);

private:
    using Secrets = std::span<const CodeId>;

    // Costs are pitches summed over all the secrets, so that they stay whole numbers.
    struct Choice {
        CodeId guess = 0;
        int cost = 0;
    };

    struct Prospect {
        CodeId guess;
        int least_cost;
        int likely_cost;
    };

    [[nodiscard]] std::vector<CodeId> secrets_after(Pitches pitches) const;
    [[nodiscard]] Symmetry symmetry_after(Pitches pitches) const;
    [[nodiscard]] size_t width(size_t secrets, int depth) const;

    // Both give up, with a cost of `budget` or more, once they cannot stay below it.
    Choice search(Secrets secrets, const Symmetry& symmetry, int budget, int depth);
    int cost_of(CodeId guess, Secrets secrets, const Symmetry& symmetry, int budget, int depth);

    std::optional<Choice> obvious_choice(Secrets secrets);
    std::vector<Prospect> prospects(Secrets secrets, const Symmetry& symmetry, int budget);

    Variant variant_;
    std::stop_token stop_;
    CallTable table_;
    std::vector<int> least_cost_;   // By number of secrets.
    std::vector<int> likely_cost_;  // The same, in sixteenths of a pitch.
};

}  // namespace madang::baseball
