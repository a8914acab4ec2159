#include "games/wordle/text/wording.hpp"
#include "games/wordle/text/share.hpp"
#include "tests/games/wordle/words.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

TEST_CASE("the share text is a heading and the rows") {
    const Game game = played("spill", {"hello", "label", "spell", "spill"});
    CHECK(share_text(game, {.puzzle = "252"}) ==
          "Wordle 252 4/6\n\n⬜⬜🟨🟩⬜\n🟨⬜⬜⬜🟩\n🟩🟩⬜🟩🟩\n🟩🟩🟩🟩🟩");
}

TEST_CASE("the share text marks hard mode, hints and a loss, in the player's colours") {
    const Game hard = played("spill", {"hello", "spill"}, true);
    CHECK(share_text(hard, {.puzzle = "7", .hinted = true, .squares = Squares::ColourBlind}) ==
          "Wordle 7 2/6* 💡\n\n⬜⬜🟦🟧⬜\n🟧🟧🟧🟧🟧");
    CHECK(score_text(played("spill", {"crane", "crane", "crane", "crane", "crane", "crane"})) ==
          "X/6");
}

TEST_CASE("a hard-mode refusal names the letter, with the particle that follows its sound") {
    CHECK(describe(GreenMoved{'r', 1}, Language::English) == "2nd letter must be R");
    CHECK(describe(GreenMoved{'r', 1}, Language::Korean) == "두 번째 글자는 R이어야 합니다");
    CHECK(describe(GreenMoved{'e', 4}, Language::Korean) == "다섯 번째 글자는 E여야 합니다");
    CHECK(describe(LetterMissing{'a', 1}, Language::English) == "Guess must contain A");
    CHECK(describe(LetterMissing{'a', 1}, Language::Korean) == "A가 들어가야 합니다");
    CHECK(describe(LetterMissing{'l', 2}, Language::Korean) == "L이 2번 들어가야 합니다");
}

TEST_CASE("a meaning names its part of speech in the player's language") {
    const Meaning meaning{.part_of_speech = "adj", .gloss = "furious"};
    CHECK(describe(meaning, Language::English) == "adjective · furious");
    CHECK(describe(meaning, Language::Korean) == "형용사 · furious");
}

}  // namespace
}  // namespace madang::wordle::testing
