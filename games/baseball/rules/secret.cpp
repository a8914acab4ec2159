#include "games/baseball/rules/secret.hpp"

#include <utility>

namespace madang::baseball {
namespace {

// Changing either would change every daily code.
constexpr Date kFirstDay = Date::from_days(19'723);
constexpr std::uint64_t kDailySeed = 0xBA5EBA11;

}  // namespace

SecretSource::SecretSource(std::vector<Code> chosen) : chosen_(std::move(chosen)) {}

Code SecretSource::next(Variant variant, Random& random) {
    // The window lets the player change to a variant in which a chosen secret is no code.
    if (used_ < chosen_.size() && parse_code(chosen_[used_].text(), variant)) {
        previous_ = chosen_[used_++];
    } else {
        std::vector<Code> codes = all_codes(variant);
        std::erase(codes, previous_);
        previous_ = random.pick(codes);
    }
    return previous_;
}

int day_number(Date date) {
    return date - kFirstDay;
}

Code daily_secret(int day) {
    std::vector<Code> codes = all_codes({});
    Random(kDailySeed).shuffle(codes);
    const auto count = static_cast<int>(codes.size());
    return codes[static_cast<size_t>(((day % count) + count) % count)];
}

}  // namespace madang::baseball
