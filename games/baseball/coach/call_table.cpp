#include "games/baseball/coach/call_table.hpp"

#include <algorithm>

namespace madang::baseball {

CallTable::CallTable(Variant variant)
    : codes_(all_codes(variant)),
      strikeout_(call_id(variant.digits, variant.digits)),
      rows_(codes_.size()) {}

CodeId CallTable::id_of(const Code& code) const {
    return static_cast<CodeId>(std::ranges::lower_bound(codes_, code) - codes_.begin());
}

void CallTable::fill_row(CodeId secret) {
    // What each digit scores at each place, with hits and strikes packed so that one sum adds both.
    constexpr int kHit = 8;
    std::array<std::array<std::uint8_t, kDigitValues>, kMaxDigits> scores{};
    const auto digits = codes_[secret].digits();
    for (size_t place = 0; place < digits.size(); ++place) {
        for (const size_t digit : digits) scores[place][digit] = kHit;
        ++scores[place][digits[place]];
    }
    rows_[secret].resize(codes_.size());
    std::ranges::transform(codes_, rows_[secret].begin(), [&](const Code& guess) {
        int sum = 0;
        for (size_t place = 0; place < digits.size(); ++place) {
            sum += scores[place][guess.digits()[place]];
        }
        return call_id(sum / kHit, sum % kHit);
    });
}

}  // namespace madang::baseball
