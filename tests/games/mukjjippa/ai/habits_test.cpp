#include "games/mukjjippa/ai/habits.hpp"

#include "games/mukjjippa/text/wording.hpp"
#include "tests/support/catch.hpp"

namespace madang::mukjjippa {
namespace {

// `player` is given the series so far.
template <class Player>
std::vector<Round> rounds_of(size_t throws, Random& random, Player player) {
    Series series(10'000);
    while (series.rounds().size() < throws) {
        series.play(Throw{.player = player(series), .computer = random.pick(kHands)});
    }
    return series.rounds();
}

TEST_CASE("Random players are almost never told of a habit") {
    Random random(1);
    const size_t throws = GENERATE(20U, 100U, 300U);
    int accused = 0;
    for (int player = 0; player < 500; ++player) {
        const auto rounds =
            rounds_of(throws, random, [&](const Series&) { return random.pick(kHands); });
        accused += find_habits(rounds).claims.empty() ? 0 : 1;
    }
    CHECK(accused <= 5);
}

TEST_CASE("A few throws support no claim, and only the latest count") {
    Random random(1);
    const auto rock = [](const Series&) { return Hand::Rock; };
    CHECK(find_habits({}).throws == 0);
    CHECK(find_habits(rounds_of(9, random, rock)).claims.empty());

    const Habits habits = find_habits(rounds_of(1000, random, rock));
    CHECK(habits.hands == PerHand<int>{300, 0, 0});
    CHECK(habits.changes == PerHand<int>{299, 0, 0});
    REQUIRE(habits.claims.size() == 2);
    CHECK(describe(habits.claims[0], Language::English) == "You throw rock 10 times in 10.");
}

TEST_CASE("A habit is pinned to the situation in which it shows") {
    Random random(2);
    const auto rounds = rounds_of(300, random, [&](const Series& series) {
        const bool just_lost = series.next_phase() == Phase::ComputerAttacks &&
                               series.rounds().back().phase == Phase::PlayerAttacks;
        return just_lost ? Hand::Rock : random.pick(kHands);
    });
    const Habits habits = find_habits(rounds);
    REQUIRE(habits.claims.size() == 1);
    CHECK(describe(habits.claims[0], Language::Korean) ==
          "공격권을 빼앗긴 직후에는 10번 중 10번 바위를 내요.");
}

TEST_CASE("Nearly always is not rounded up to always") {
    CHECK(describe(Habit{Situation::Attacking, Tendency::Keep, 99, 100}, Language::English) ==
          "When attacking, you keep the same hand 9 times in 10.");
}

}  // namespace
}  // namespace madang::mukjjippa
