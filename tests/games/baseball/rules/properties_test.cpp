#include <rapidcheck.h>

#include <set>

#include "games/baseball/rules/secret.hpp"
#include "tests/games/baseball/codes.hpp"
#include "tests/support/catch.hpp"

namespace madang::baseball {
namespace {

TEST_CASE("Calls are symmetric and count the shared digits") {
    const Variant variant{.digits = GENERATE(3, 4), .zero = true};
    const std::vector<Code> codes = all_codes(variant);
    CHECK(rc::check([&] {
        const Code one = codes[*rc::gen::inRange<size_t>(0, codes.size())];
        const Code other = codes[*rc::gen::inRange<size_t>(0, codes.size())];
        const Call call = call_for(one, other);
        std::set<char> digits;
        for (const char digit : one.text() + other.text()) digits.insert(digit);
        RC_ASSERT(call == call_for(other, one));
        RC_ASSERT(call.strikes + call.balls == (2 * variant.digits) - std::ssize(digits));
        RC_ASSERT((call.strikes == variant.digits) == (one == other));
    }));
}

}  // namespace
}  // namespace madang::baseball
