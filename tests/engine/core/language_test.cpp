#include "engine/core/language.hpp"

#include "engine/core/unicode.hpp"
#include "tests/support/catch.hpp"

using namespace madang;

TEST_CASE("Korean particles follow the sound before them") {
    const auto takes = [](const char* word) {
        return tr(Language::Korean, {"takes {}", "{}[을|를] 잡음"}, word);
    };
    CHECK(takes("퀸") == "퀸을 잡음");
    CHECK(takes("나이트") == "나이트를 잡음");
    CHECK(takes("Peter") == "Peter를 잡음");
    CHECK(takes("Young") == "Young을 잡음");
    CHECK(takes("e3") == "e3을 잡음");
    CHECK(takes("e4") == "e4를 잡음");
    CHECK(takes("'R'") == "'R'을 잡음");

    const auto to = [](const char* word) {
        return tr(Language::Korean, {"to {}", "{}[으로|로]"}, word);
    };
    CHECK(to("a1") == "a1로");
    CHECK(to("a2") == "a2로");
    CHECK(to("a6") == "a6으로");
}

TEST_CASE("The window has its own Korean for a sentence that it shares with the console") {
    constexpr Phrase kShared{"{} wins", "{}[이|가] 이겼습니다", "{}[이|가] 이겼어요"};
    CHECK(tr(Language::Korean, kShared, "백") == "백이 이겼습니다");
    CHECK(tr(Language::Korean, kShared, "백") == "백이 이겼습니다");
    CHECK(tr(Language(Language::Korean).in_window(), kShared, "백") == "백이 이겼어요");
    CHECK(tr(Language(Language::English).in_window(), kShared, "White") == "White wins");
    CHECK(tr(Language(Language::Korean).in_window(), {"Draw", "무승부"}) == "무승부");
}

TEST_CASE("English plurals follow the number before them") {
    const auto words = [](const char* count) {
        return tr(Language::English, {"{} [word|words]", "{}개"}, count);
    };
    CHECK(words("1") == "1 word");
    CHECK(words("0") == "0 words");
    CHECK(words("21") == "21 words");
    CHECK(words("1,001") == "1,001 words");
}

TEST_CASE("brackets stay text in an argument or after a backslash") {
    CHECK(tr(Language::English, {"{} [a|b]", "{}"}, "[x|y]") == "[x|y] b");
    CHECK(tr(Language::English, {"\\[asc|desc]", "\\[asc|desc]"}) == "[asc|desc]");
    CHECK(tr(Language::Korean, {"[You] a|b", "[사용자 턴] a|b"}) == "[사용자 턴] a|b");
}

TEST_CASE("large numbers are grouped") {
    CHECK(with_commas(999) == "999");
    CHECK(with_commas(-123456) == "-123,456");
    CHECK(with_commas(1234567) == "1,234,567");
}

TEST_CASE("typed text is made plain and safe to quote") {
    CHECK(to_plain(trim("\u3000１２，Ａ\u00A0\r")) == "12,A");
    CHECK(printable("a\x1B[0m\xFF") == "aU+001B[0m\uFFFD");
    CHECK(printable("가나다라", 2) == "가나…");
    CHECK(previous_boundary("a가", 4) == 1);
    CHECK(count_code_points("a가🟩") == 3);
}
