#include "games/chess/coach/review/verdict.hpp"

#include "games/chess/coach/review/wording.hpp"
#include "tests/games/chess/coach/review/fault.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

TEST_CASE("faults about mate are graded by the other evaluation") {
    const auto label = [](Score before, Score after) {
        return examine({"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf2 Kg8", "Qf8#", before, after},
                       judge_move)
            .label;
    };
    CHECK(label(mating_in(1), mating_in(2)) == Label::Inaccuracy);
    CHECK(label(mating_in(3), mating_in(6)) == Label::Good);
    CHECK(label(mating_in(3), 1200) == Label::Inaccuracy);
    CHECK(label(mating_in(3), 900) == Label::Inaccuracy);
    CHECK(label(mating_in(3), 590) == Label::Mistake);
    CHECK(label(mating_in(3), 400) == Label::Blunder);
    CHECK(label(-1200, -mating_in(3)) == Label::Inaccuracy);
    CHECK(label(-1200, -mating_in(15)) == Label::Good);
    CHECK(label(-590, -mating_in(3)) == Label::Mistake);
}

TEST_CASE("a hung piece is a fault however lost the game, and a book move is none") {
    const Verdict hung = examine({"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNB1KB1R w KQkq - 0 3",
                                  "Ng5 Qxg5 d3 Qg6", "Nc3 Nc6", -1100, -1150},
                                 judge_move);
    CHECK(hung.label == Label::Inaccuracy);
    CHECK(hung.reason.value().point.motifs == std::vector{Motif::HangingPiece});

    const Verdict alekhine = examine(
        {"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "Nf6 e5", "e5", 20, 90},
        judge_move);
    CHECK(alekhine.label == Label::Good);
    CHECK(label_name(alekhine, Language::English) == "Book move");
}

}  // namespace
}  // namespace madang::chess
