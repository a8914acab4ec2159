#include <set>

#include "engine/core/assets.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/book/meaning.hpp"
#include "tests/games/wordle/words.hpp"
#include "tests/support/catch.hpp"

namespace madang::wordle::testing {
namespace {

// Players compare results by number, so no release may give a day another word.
TEST_CASE("the bundled answers and their order are frozen") {
    const WordBook book = open_book({}).value();
    CHECK(book.answers().size() == 2374);
    CHECK(book.answer_on(0) == word("serum"));
    CHECK(book.answer_on(252) == word("smirk"));
    CHECK(book.fingerprint() == 0x48616246635DF09E);
}

TEST_CASE("answers are everyday words, each used once") {
    const WordBook answers = open_book({.strict = true}).value();
    CHECK(answers.guesses().size() == answers.answers().size());
    for (const Word odd : words({"weest", "coyer", "gonna", "maria", "whore", "cakes", "baked"})) {
        CHECK_FALSE(answers.accepts(odd));
    }
}

TEST_CASE("guesses include plurals, other spellings, new words and famous openers") {
    const WordBook book = open_book({}).value();
    for (const Word guess : words({"cakes", "baked", "fibre", "etude", "admin", "cyber", "intro",
                                   "morph", "soare", "roate", "salet"})) {
        CHECK(book.accepts(guess));
    }
}

TEST_CASE("every answer has a meaning that fits on a line") {
    const std::string file = read_asset("words/meanings.txt");
    std::set<Word> explained;
    for (std::size_t start = 0; start < file.size();) {
        const std::size_t end = file.find('\n', start);
        if (end - start <= 112) explained.insert(word(file.substr(start, kWordLength)));
        start = end + 1;
    }
    const WordBook book = open_book({}).value();
    CHECK(explained == std::set<Word>(book.answers().begin(), book.answers().end()));
}

TEST_CASE("a meaning is the everyday one") {
    const Meaning tiger = look_up_meaning(word("tiger")).value();
    CHECK(tiger.part_of_speech == "noun");
    CHECK(tiger.gloss == "a large wild cat with black stripes");
    CHECK(look_up_meaning(word("aback")));
    CHECK(look_up_meaning(word("zonal")));
    CHECK_FALSE(look_up_meaning(word("soare")));
}

}  // namespace
}  // namespace madang::wordle::testing
