#include "games/wordle/rules/feedback.hpp"

#include <rapidcheck.h>

#include <string>

#include "tests/games/wordle/words.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

std::string colours(std::string_view answer, std::string_view guess) {
    const Feedback feedback = Feedback::of(word(guess), word(answer));
    std::string text;
    for (std::size_t place = 0; place < kWordLength; ++place) {
        text += "-YG"[static_cast<std::size_t>(feedback[place])];
    }
    return text;
}

// The rule as a person applies it, crossing letters out of the answer.
std::string reference_colours(std::string answer, const std::string& guess) {
    std::string text = "-----";
    for (std::size_t place = 0; place < kWordLength; ++place) {
        if (guess[place] != answer[place]) continue;
        text[place] = 'G';
        answer[place] = '#';
    }
    for (std::size_t place = 0; place < kWordLength; ++place) {
        const std::size_t copy = answer.find(guess[place]);
        if (text[place] == 'G' || copy == std::string::npos) continue;
        text[place] = 'Y';
        answer[copy] = '#';
    }
    return text;
}

// Few letters, so that most words repeat some.
std::string any_letters() {
    return *rc::gen::container<std::string>(kWordLength, rc::gen::element('a', 'b', 'c', 'z'));
}

TEST_CASE("a word is five letters in any case") {
    CHECK(word("CrAnE").text() == "crane");
    CHECK(word("azure").upper_text() == "AZURE");
    for (const char* text : {"", "four", "sixsix"}) {
        CHECK(Word::parse(text).error() == WordError::WrongLength);
    }
    for (const char* text : {"cr4ne", "cr ne", "cafés", "안녕하세요", "abcd[", "abcd`", "@bcde"}) {
        CHECK(Word::parse(text).error() == WordError::NotLetters);
    }
}

TEST_CASE("a repeated letter is yellow only while the answer has a copy left") {
    CHECK(colours("lurid", "hello") == "--Y--");
    CHECK(colours("abide", "speed") == "--Y-Y");
    CHECK(colours("crane", "eerie") == "--Y-G");
    CHECK(colours("plant", "puppy") == "G----");
}

TEST_CASE("the code counts in threes from the first letter") {
    CHECK(Feedback::of(word("speed"), word("abide")).code() == 9 + 81);
    CHECK(Feedback::of(word("crane"), word("crane")).is_win());
    CHECK_FALSE(Feedback::of(word("crank"), word("crane")).is_win());
}

TEST_CASE("colouring agrees with the plain reference") {
    const bool held = rc::check([] {
        for (int pair = 0; pair < 20; ++pair) {
            const std::string answer = any_letters();
            const std::string guess = any_letters();
            RC_ASSERT(colours(answer, guess) == reference_colours(answer, guess));
        }
    });
    CHECK(held);
}

TEST_CASE("hard mode never forbids the answer") {
    CHECK(rc::check([] {
        const Word answer = word(any_letters());
        const Word guess = word(any_letters());
        return !find_hard_mode_fault({guess, Feedback::of(guess, answer)}, answer);
    }));
}

}  // namespace
}  // namespace madang::wordle::testing
