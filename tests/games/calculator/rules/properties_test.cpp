#include <gmpxx.h>
#include <rapidcheck.h>

#include "games/calculator/rules/calculator.hpp"
#include "games/calculator/rules/delimiter_matcher.hpp"
#include "tests/support/catch.hpp"

namespace madang::calculator {
namespace {

rc::Gen<std::string> made_of(const std::string& characters) {
    return rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::elementOf(characters)));
}

// Nines and zeros make the long carries.
rc::Gen<std::string> digits() {
    return rc::gen::oneOf(made_of("0123456789"), made_of("9"), made_of("09"));
}

mpq_class exact_value(std::string decimal) {
    const std::size_t point = std::min(decimal.find('.'), decimal.size());
    decimal.erase(point, 1);
    mpq_class value(decimal + "/1" + std::string(decimal.size() - point, '0'), 10);
    value.canonicalize();
    return value;
}

TEST_CASE("any list with any delimiter sums as GMP sums it") {
    const bool holds = rc::check([] {
        const bool decimals = *rc::gen::arbitrary<bool>();
        const std::string custom = *made_of(decimals ? ";*-/ab[$" : ";*-/ab[$.");
        std::string text = "//" + custom + *rc::gen::element<std::string>("\\n", "₩n", "\n");
        const auto delimiter = rc::gen::element(custom, ",", " : ", custom + custom);
        mpq_class expected = 0;
        const int count = *rc::gen::inRange(0, 12);
        for (int added = 0; added < count; ++added) {
            const std::string number = decimals ? *digits() + "." + *digits() : *digits();
            expected += exact_value(number);
            text += number;
            text += *delimiter;
        }
        const auto sum = calculate(text, {.decimals = decimals}).sum;
        RC_ASSERT(sum.has_value());
        RC_ASSERT(exact_value(*sum) == expected);
    });
    CHECK(holds);
}

TEST_CASE("the matcher agrees with a plain comparison") {
    const bool holds = rc::check([] {
        const std::string text = *made_of("aab");
        const std::string delimiter = *rc::gen::resize(5, made_of("aab"));
        DelimiterMatcher matcher(text, delimiter);
        for (std::size_t at = 0; at <= text.size(); at += *rc::gen::element(0, 1, 1, 2, 7)) {
            RC_ASSERT(matcher.matches_at(at) == text.substr(at).starts_with(delimiter));
        }
    });
    CHECK(holds);
}

}  // namespace
}  // namespace madang::calculator
