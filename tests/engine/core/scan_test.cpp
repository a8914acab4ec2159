#include "engine/core/scan.hpp"

#include "tests/support/catch.hpp"

using namespace madang;

TEST_CASE("take_until cuts pieces off the front, empty ones too") {
    std::string_view text = "a,,bc";
    CHECK(take_until(text, ',') == "a");
    CHECK(take_until(text, ',').empty());
    CHECK(take_until(text, ',') == "bc");
    CHECK(text.empty());
}

TEST_CASE("a number is all of its text, and within its bounds") {
    CHECK(parse_number<int>("-12") == -12);
    CHECK(parse_number("0.5", 0.0, 1.0) == 0.5);
    for (const char* text : {"", " 1", "1x", "+1", "1.0", "99999999999"}) {
        CHECK_FALSE(parse_number<int>(text));
    }
    CHECK_FALSE(parse_number("11", 1, 10));
    CHECK_FALSE(parse_number("nan", 0.0, 1.0));
}
