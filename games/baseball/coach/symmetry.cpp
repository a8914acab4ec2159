#include "games/baseball/coach/symmetry.hpp"

#include <algorithm>
#include <numeric>

namespace madang::baseball {
namespace {

using Digits = std::array<std::uint8_t, kMaxDigits>;

// Digits that can stand in for each other form a group, and are used from the lowest up.
class Groups {
public:
    Groups(Variant variant, DigitSet guessed, DigitSet live) {
        std::array<size_t, kCount> sizes{};
        for (auto digit = static_cast<size_t>(variant.lowest_digit()); digit < kDigitValues;
             ++digit) {
            const size_t if_live = guessed[digit] ? digit : kUnguessed;
            const size_t group = live[digit] ? if_live : kDead;
            group_of_[digit] = group;
            members_[group][sizes[group]++] = static_cast<std::uint8_t>(digit);
        }
    }

    // Negative, zero or positive as the lowest renaming of `digits` sorts against `code`.
    [[nodiscard]] int compare_lowest(std::span<const std::uint8_t> digits, const Code& code) const {
        std::array<std::uint8_t, kCount> used{};
        for (size_t place = 0; place < code.digits().size(); ++place) {
            const size_t group = group_of_[digits[place]];
            const int difference = members_[group][used[group]++] - code.digits()[place];
            if (difference != 0) return difference;
        }
        return 0;
    }

private:
    // Each other digit is a group by itself.
    static constexpr size_t kUnguessed = kDigitValues;
    static constexpr size_t kDead = kDigitValues + 1;
    static constexpr size_t kCount = kDigitValues + 2;

    std::array<size_t, kDigitValues> group_of_{};
    std::array<std::array<std::uint8_t, kDigitValues>, kCount> members_{};
};

}  // namespace

Symmetry::Symmetry(Variant variant) : variant_(variant) {
    Shuffle shuffle;
    std::iota(shuffle.names.begin(), shuffle.names.end(), 0);
    std::iota(shuffle.places.begin(), shuffle.places.end(), 0);
    const auto places = std::span(shuffle.places).first(static_cast<size_t>(variant.digits));
    for (bool more = true; more; more = std::ranges::next_permutation(places).found) {
        shuffles_.push_back(shuffle);
    }
}

Symmetry Symmetry::after(const Code& guess) const {
    Symmetry next = *this;
    next.shuffles_.clear();
    for (Shuffle shuffle : shuffles_) {
        if (extend(shuffle, guess)) next.shuffles_.push_back(shuffle);
    }
    for (const size_t digit : guess.digits()) next.guessed_.set(digit);
    return next;
}

// Names the digits that are new in `guess` so that the shuffle leaves it unchanged, if that can be.
bool Symmetry::extend(Shuffle& shuffle, const Code& guess) const {
    const auto digits = guess.digits();
    for (size_t place = 0; place < digits.size(); ++place) {
        const std::uint8_t from = digits[place];
        const std::uint8_t to = digits[shuffle.places[place]];
        if (guessed_[from] ? shuffle.names[from] != to : guessed_[to]) return false;
        shuffle.names[from] = to;
    }
    return true;
}

std::vector<std::uint16_t> Symmetry::distinct(const std::vector<Code>& codes, DigitSet live) const {
    const Groups groups(variant_, guessed_, live);
    std::vector<std::uint16_t> kept;
    for (size_t index = 0; index < codes.size(); ++index) {
        const Code& code = codes[index];
        const auto lowers_code = [&](const Shuffle& shuffle) {
            Digits image{};
            for (size_t place = 0; place < code.digits().size(); ++place) {
                image[shuffle.places[place]] = shuffle.names[code.digits()[place]];
            }
            return groups.compare_lowest(image, code) < 0;
        };
        if (groups.compare_lowest(code.digits(), code) == 0 &&
            std::none_of(shuffles_.begin() + 1, shuffles_.end(), lowers_code)) {
            kept.push_back(static_cast<std::uint16_t>(index));
        }
    }
    return kept;
}

}  // namespace madang::baseball
