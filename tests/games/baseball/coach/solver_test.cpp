#include "games/baseball/coach/solver.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/random.hpp"
#include "games/baseball/coach/review.hpp"
#include "tests/games/baseball/codes.hpp"
#include "tests/support/catch.hpp"

namespace madang::baseball {
namespace {

struct Totals {
    std::set<Code> solved;
    size_t pitches = 0;
    size_t worst = 0;
    size_t false_calls = 0;
    size_t ruled_out_guesses = 0;
};

Totals totals_for(Variant variant) {
    Totals totals;
    solve_all(variant, [&](Pitches game) {
        totals.solved.insert(game.back().guess);
        totals.pitches += game.size();
        totals.worst = std::max(totals.worst, game.size());
        totals.false_calls += misfits(game.back().guess, game).size();
        if (game.size() > 1)
            totals.ruled_out_guesses += misfits(game[1].guess, game.first(1)).size();
    });
    return totals;
}

// Tries every guess, with no bounds and no symmetry.
class PlainSolver {
public:
    int total(const std::vector<Code>& secrets) {
        if (secrets.size() <= 2) return (2 * static_cast<int>(secrets.size())) - 1;
        if (const auto known = known_.find(secrets); known != known_.end()) return known->second;
        int best = 1000;
        for (const Code& guess : guesses_) {
            std::map<int, std::vector<Code>> parts;
            for (const Code& secret : secrets) {
                const Call call = call_for(secret, guess);
                if (secret != guess) parts[(call.strikes * 10) + call.balls].push_back(secret);
            }
            if (parts.begin()->second.size() == secrets.size()) continue;
            int cost = static_cast<int>(secrets.size());
            for (const auto& [call, part] : parts) cost += total(part);
            best = std::min(best, cost);
        }
        return known_[secrets] = best;
    }

private:
    std::vector<Code> guesses_ = all_codes({});
    std::map<std::vector<Code>, int> known_;
};

TEST_CASE("The classic game is solved in 2,337 guesses") {
    const Totals totals = totals_for({});
    CHECK(totals.solved.size() == 504);
    CHECK(totals.pitches == 2337);
    CHECK(totals.worst == 6);
    CHECK(totals.false_calls == 0);
    CHECK(totals.ruled_out_guesses > 0);
}

TEST_CASE("Four digits with 0 come within 0.5% of the optimum of 26,274") {
    const Totals totals = totals_for({.digits = 4, .zero = true});
    CHECK(totals.solved.size() == 5040);
    CHECK(totals.pitches >= 26'274);
    CHECK(totals.pitches <= 26'405);
    CHECK(totals.false_calls == 0);
}

TEST_CASE("The search agrees with trying everything") {
    Random random(3);
    const std::vector<Code> codes = all_codes({});
    Solver solver({});
    PlainSolver plain;
    for (int trial = 0; trial < 12; ++trial) {
        const Code secret = random.pick(codes);
        std::vector<Pitch> pitches;
        while (possible_secrets({}, pitches).size() > 7) {
            const Code guess = random.pick(codes);
            pitches.push_back({.guess = guess, .call = call_for(secret, guess)});
        }
        const std::vector<Code> secrets = possible_secrets({}, pitches);
        CHECK(solver.advise(pitches).value().pitches_to_go * static_cast<double>(secrets.size()) ==
              Approx(plain.total(secrets)));
    }
}

TEST_CASE("Skipping symmetric guesses loses no better one") {
    const std::vector<Pitch> pitches = pitches_at("425", {"571", "175"});
    Solver solver({});
    double best = 99;
    for (const Code& guess : all_codes({})) {
        best = std::min(best, solver.pitches_to_go(pitches, guess).value());
    }
    CHECK(solver.advise(pitches).value().pitches_to_go == Approx(best));
    CHECK(Symmetry({}).distinct(all_codes({}), DigitSet().set()).size() == 1);
}

TEST_CASE("There is no hint for contradicting calls, or once stopped") {
    std::vector<Pitch> pitches = pitches_at("425", {"123", "123"});
    std::stop_source source;
    source.request_stop();
    CHECK_FALSE(Solver({}, source.get_token()).best_guess(pitches));
    pitches.back().call = {};
    CHECK_FALSE(Solver({}).best_guess(pitches));
}

TEST_CASE("A review prices each guess against the best one") {
    const std::vector<PitchReview> reviews = review({}, pitches_at("425", {"789", "789", "425"}));
    REQUIRE(reviews.size() == 3);
    CHECK(reviews[0].secrets_before == 504);
    CHECK(reviews[0].secrets_after == 120);
    CHECK(reviews[0].cost == 0);
    CHECK(reviews[1].cost == Approx(1));  // Repeating a guess wastes exactly one pitch.
    CHECK(reviews[1].best != code("789"));
    CHECK(reviews[2].secrets_after == 1);
}

}  // namespace
}  // namespace madang::baseball
