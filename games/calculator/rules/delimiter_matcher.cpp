#include "games/calculator/rules/delimiter_matcher.hpp"

namespace madang::calculator {

bool DelimiterMatcher::ends_at(std::size_t end) {
    if (borders_.empty()) find_borders();
    if (scanned_ + size() < end) {
        scanned_ = end - size();
        matched_ = 0;
    }
    for (; scanned_ < end; ++scanned_) matched_ = extend(matched_, text_[scanned_]);
    return matched_ == size();
}

void DelimiterMatcher::find_borders() {
    borders_.resize(size());
    for (std::size_t last = 1; last < size(); ++last) {
        borders_[last] = static_cast<std::uint32_t>(extend(borders_[last - 1], delimiter_[last]));
    }
}

std::size_t DelimiterMatcher::extend(std::size_t matched, char next) const {
    while (matched == size() || (matched > 0 && delimiter_[matched] != next)) {
        matched = borders_[matched - 1];
    }
    return delimiter_[matched] == next ? matched + 1 : 0;
}

}  // namespace madang::calculator
