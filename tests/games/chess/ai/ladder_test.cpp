// Each level against the one below, for tests/bench/chess_engine.sh. Hidden from the ordinary run.

#include <fmt/format.h>

#include "tests/games/chess/ai/helpers.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess::ai {
namespace {

TEST_CASE("Ladder", "[.ladder]") {
    for (int level = kMinLevel; level < kMaxLevel; ++level) {
        const int games = level <= 7 ? 100 : 50;
        const double score = match_score(level, level - 1, games);
        fmt::print("level {} scores {:.1f}% against level {} in {} games\n", level, 100 * score,
                   level - 1, games);
        CHECK(score >= 0.6);
        CHECK(score <= 0.95);
    }
}

}  // namespace
}  // namespace madang::chess::ai
