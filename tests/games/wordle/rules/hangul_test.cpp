#include <algorithm>

#include "engine/core/unicode.hpp"
#include "games/wordle/rules/draft.hpp"
#include "games/wordle/rules/hangul.hpp"
#include "games/wordle/rules/word_list.hpp"
#include "tests/games/wordle/words.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

std::string labels(std::string_view letters) {
    std::string text;
    for (const char letter : letters) text += letter_label(letter);
    return text;
}

std::string jamo_of(std::string_view text) {
    return labels(split_hangul(text).value().letters);
}

std::string tiles(std::string_view answer, std::string_view guess) {
    const Feedback feedback = Feedback::of(word(guess), word(answer));
    std::string text;
    for (std::size_t place = 0; place < feedback.size(); ++place) {
        text += "-YG"[static_cast<std::size_t>(feedback[place])];
    }
    return text;
}

// A capital is a key with Shift.
Draft typed(std::string_view keys, WordShape shape = kSixJamo) {
    Draft draft(shape);
    for (const char key : keys) draft.press(key, key < 'a');
    return draft;
}

TEST_CASE("doubles, clusters and compound vowels split into basic jamo") {
    CHECK(jamo_of("과정") == "ㄱㅗㅏㅈㅓㅇ");
    CHECK(jamo_of("꽃값닭") == "ㄱㄱㅗㅊㄱㅏㅂㅅㄷㅏㄹㄱ");
    CHECK(jamo_of("ㅐㅒㅔㅖㅘㅙ") == "ㅏㅣㅑㅣㅓㅣㅕㅣㅗㅏㅗㅏㅣ");
    CHECK(jamo_of("ㅚㅝㅞㅟㅢ") == "ㅗㅣㅜㅓㅜㅓㅣㅜㅣㅡㅣ");
    CHECK(jamo_of("ㄸㅃㅆㅉㄳㄵㄶ") == "ㄷㄷㅂㅂㅅㅅㅈㅈㄱㅅㄴㅈㄴㅎ");
    CHECK(jamo_of("ㄻㄼㄽㄾㄿㅀ") == "ㄹㅁㄹㅂㄹㅅㄹㅌㄹㅍㄹㅎ");
}

TEST_CASE("a Hangul word reads the same composed, decomposed or as single jamo") {
    const auto* text = GENERATE("과정", "\u1100\u116A\u110C\u1165\u11BC", "ㄱㅗㅏㅈㅓㅇ", "ㄱㅘ정");
    CHECK(Word::parse(text, kSixJamo).value().text() == "과정");
    CHECK(Word::parse(text, kFiveJamo).error() == WordError::WrongLength);
}

TEST_CASE("only modern Hangul is jamo") {
    const auto* text =
        GENERATE("rhkwjd", "과 정", "과정1", "課程", "\u318D", "\x01\x02", "\xEA\xB3");
    CHECK(Word::parse(text, kSixJamo).error() == WordError::NotLetters);
}

TEST_CASE("every syllable is spelt back as it was written") {
    std::size_t wrong = 0;
    for (char32_t syllable = U'가'; syllable <= U'힣'; ++syllable) {
        if (join_hangul(split_hangul(to_utf8(syllable)).value()) != to_utf8(syllable)) ++wrong;
    }
    CHECK(wrong == 0);
}

TEST_CASE("words with the same jamo are one word, and each keeps its spelling") {
    const auto [one, other] = GENERATE(table<std::string, std::string>(
        {{"도끼", "독기"}, {"일끼", "읽기"}, {"낙끼", "낚기"}, {"오빠", "옵바"}}));
    CHECK(word(one) == word(other));
    CHECK(word(one).text() == one);
    CHECK(word(other).text() == other);
}

TEST_CASE("six cells are coloured as five are") {
    CHECK(tiles("과정", "인간") == "Y--YY-");
    CHECK(tiles("과정", "공장") == "GG-GYG");
    CHECK(tiles("경제", "과정") == "G--GGY");
    CHECK(Feedback::of(word("과정"), word("과정")) == Feedback::all(Mark::Green, 6));
    CHECK(Feedback::all(Mark::Green, 6).is_win());
    CHECK(Feedback::all(Mark::Green, 5).is_win());
    CHECK_FALSE(Feedback::of(word("과전"), word("과정")).is_win());
}

TEST_CASE("hard mode reaches the sixth cell") {
    const WordBook book(words({"과정", "공장", "과전"}));
    Game game = played("과정", {"공장"}, true);
    const char ieung = word("과정")[5];
    CHECK(game.play("ㄱㅗㅏㅈㅓㄴ", book).error() == Refusal(GreenMoved{ieung, 5}));
    CHECK(letter_marks(game.rows())[letter_index(ieung)] == Mark::Green);
}

TEST_CASE("a row has the book's spelling, and an answer's comes first") {
    const WordBook book(words({"사람", "도끼"}), words({"독기"}));
    CHECK(Game(word("사람"), false).play("독기", book).value().guess.text() == "도끼");
    CHECK(typed("ehrrl", kFiveJamo).text() == "독기");
    CHECK(typed("ehrrl", kFiveJamo).spelling(book) == "도끼");
}

TEST_CASE("a save that mixes shapes is not replayed") {
    CHECK_FALSE(Game::replay(word("과정"), false, words({"사람"})));
    CHECK_FALSE(Game::replay(word("crane"), false, words({"사람"})));
}

TEST_CASE("the keys are in their places") {
    CHECK(typed("opO").text() == "ㅐㅔㅒ");
    CHECK(typed("QWE").text() == "ㅃㅉㄸ");
    CHECK(typed("PRT").text() == "ㅖㄲㅆ");
    CHECK(typed("AK1").text() == "마");
    CHECK(typed("Cr4", kFiveLetters).text() == "cr");
    CHECK(to_text(typed_by('R', false, Alphabet::Hangul)) == "ㄱ");  // Caps Lock
}

TEST_CASE("a half-typed row is spelt as far as it goes") {
    CHECK(typed("rhkw").text() == "괒");
    CHECK(typed("rhkwj").text() == "과저");
    CHECK(typed("dhQ").text() == "오ㅃ");
    CHECK(typed("dhQk").text() == "오빠");
    CHECK(typed("kkss").text() == "ㅏㅏㄴㄴ");
}

TEST_CASE("a draft takes a key whole or not at all, and erases a cell at a time") {
    Draft draft = typed("rudwj");
    CHECK_FALSE(draft.press('o', false));
    CHECK(draft.press('l', false));
    CHECK_FALSE(draft.press('l', false));
    CHECK(draft.text() == "경제");

    draft = typed("dhQ");
    CHECK(draft.erase());
    CHECK(draft.text() == "옵");
    draft.clear();
    CHECK_FALSE(draft.erase());
}

TEST_CASE("pasting replaces a draft only with what fits") {
    Draft draft = typed("rk");
    CHECK(draft.fill("crane").error() == WordError::NotLetters);
    CHECK(draft.fill("대한민국").error() == WordError::WrongLength);
    CHECK(draft.text() == "가");
    CHECK(draft.fill(" 과정\n"));
    CHECK(draft.text() == "과정");
}

TEST_CASE("a list's shape is that of most of its words") {
    CHECK(shape_of_list("단어\ncigar\nrebut") == kFiveLetters);
    CHECK(shape_of_list("words\n과정\n인간") == kSixJamo);
    CHECK(shape_of_list("[\"사람\", \"도끼\", \"과정\"]") == kFiveJamo);
    CHECK(shape_of_list("나무") == kSixJamo);
    CHECK(shape_of_list("") == kFiveLetters);
    CHECK(parse_word_list("「과정」，인간\n'사람'", kSixJamo).error() ==
          WordListError{WordListError::Kind::NotAWord, 2, "사람"});
}

}  // namespace
}  // namespace madang::wordle::testing
