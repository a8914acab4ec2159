#include <rapidcheck.h>

#include "games/wordle/rules/hangul.hpp"
#include "tests/games/wordle/rules/colours.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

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

TEST_CASE("any jamo are joined into text that splits into them again") {
    CHECK(rc::check([] {
        const Cells cells{*rc::gen::container<std::string>(
                              rc::gen::resize(rc::kNominalSize, rc::gen::inRange<char>(1, 25))),
                          *rc::gen::arbitrary<std::uint8_t>()};
        RC_ASSERT(split_hangul(join_hangul(cells)).value().letters == cells.letters);
    }));
}

}  // namespace
}  // namespace madang::wordle::testing
