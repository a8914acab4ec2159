#include <map>
#include <set>

#include "games/baseball/rules/secret.hpp"
#include "games/baseball/text/wording.hpp"
#include "tests/games/baseball/codes.hpp"
#include "tests/support/catch.hpp"

namespace madang::baseball {
namespace {

using Kind = CodeError::Kind;

std::string called(std::string_view secret, std::string_view guess) {
    return describe(call_for(code(secret), code(guess)), Language::Korean);
}

TEST_CASE("A call puts balls first and leaves out zeros") {
    CHECK(called("425", "123") == "1스트라이크");
    CHECK(called("425", "456") == "1볼 1스트라이크");
    CHECK(called("425", "789") == "낫싱");
    CHECK(called("425", "241") == "2볼");
    CHECK(called("425", "425") == "3스트라이크");
    CHECK(describe(Call{.strikes = 1, .balls = 2}, Language::English) == "2 balls 1 strike");
}

TEST_CASE("Each fault in a guess is told apart") {
    const auto fault = [](std::string_view text) { return parse_code(text, {}).error(); };
    CHECK(fault("") == CodeError{.kind = Kind::WrongLength, .length = 0});
    CHECK(fault("1234") == CodeError{.kind = Kind::WrongLength, .length = 4});
    CHECK(fault("가") == CodeError{.kind = Kind::WrongLength, .length = 1});
    CHECK(fault("1가3") == CodeError{.kind = Kind::NotADigit, .character = U'가'});
    CHECK(fault("1²3") == CodeError{.kind = Kind::NotADigit, .character = U'²'});
    CHECK(fault("-12") == CodeError{.kind = Kind::NotADigit, .character = '-'});
    CHECK(fault("102") == CodeError{.kind = Kind::Zero, .character = '0'});
    CHECK(fault("121") == CodeError{.kind = Kind::Repeat, .character = '1'});
}

TEST_CASE("Full-width digits and the variants' codes are read") {
    CHECK(parse_code("４２５", {}).value().text() == "425");
    CHECK(parse_code("0123", {.digits = 4, .zero = true}).value().text() == "0123");
    CHECK(all_codes({}).size() == 504);
    CHECK(all_codes({.zero = true}).size() == 720);
    CHECK(all_codes({.digits = 4}).size() == 3024);
    CHECK(all_codes({.digits = 4, .zero = true}).size() == 5040);
}

TEST_CASE("A call is possible exactly when some code gives it") {
    const Variant variant{.digits = GENERATE(3, 4)};
    const Code guess = all_codes(variant).front();
    for (int strikes = -1; strikes <= 5; ++strikes) {
        for (int balls = -1; balls <= 5; ++balls) {
            const Pitch pitch{.guess = guess, .call = {.strikes = strikes, .balls = balls}};
            CHECK(is_possible(pitch.call, variant) ==
                  !possible_secrets(variant, {&pitch, 1}).empty());
        }
    }
}

TEST_CASE("Chosen secrets come first, then uniform ones that never repeat at once") {
    Random random(1);
    SecretSource source({code("135"), code("589")});
    CHECK(source.next({}, random) == code("135"));
    CHECK(source.next({.digits = 4}, random).size() == 4);
    CHECK(source.next({}, random) == code("589"));

    std::map<Code, int> counts;
    Code previous = code("589");
    int repeats = 0;
    for (int game = 0; game < 504 * 20; ++game) {
        const Code secret = source.next({}, random);
        repeats += secret == previous ? 1 : 0;
        ++counts[previous = secret];
    }
    double chi_square = 0;
    for (const auto& [secret, count] : counts) chi_square += (count - 20) * (count - 20) / 20.0;
    CHECK(repeats == 0);
    CHECK(counts.size() == 504);
    CHECK(chi_square < 610);  // The 99.9th percentile for 503 degrees of freedom.
}

TEST_CASE("The daily codes are frozen and go through every code") {
    CHECK(day_number(*Date::from_civil(2024, 1, 1)) == 0);
    CHECK(daily_secret(0).text() == "125");
    CHECK(daily_secret(1000).text() == "796");
    std::set<Code> seen;
    for (int day = -252; day < 252; ++day) seen.insert(daily_secret(day));
    CHECK(seen.size() == 504);
}

}  // namespace
}  // namespace madang::baseball
