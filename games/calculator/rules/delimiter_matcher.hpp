// Says whether the declared delimiter stands at a position. Positions are asked in rising order, so
// Knuth-Morris-Pratt answers them all in linear time, even for a long delimiter that nearly
// matches everywhere.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace madang::calculator {

class DelimiterMatcher {
public:
    // An empty delimiter matches nowhere.
    DelimiterMatcher(std::string_view text, std::string_view delimiter)
        : text_(text), delimiter_(delimiter) {}

    [[nodiscard]] std::size_t size() const { return delimiter_.size(); }
    [[nodiscard]] bool matches_at(std::size_t position) {
        return !delimiter_.empty() && position + size() <= text_.size() &&
               text_[position] == delimiter_.front() && (size() == 1 || ends_at(position + size()));
    }

private:
    bool ends_at(std::size_t end);
    void find_borders();
    [[nodiscard]] std::size_t extend(std::size_t matched, char next) const;

    std::string_view text_;
    std::string_view delimiter_;
    // For each prefix of the delimiter, the longest shorter prefix that also ends it.
    std::vector<std::uint32_t> borders_;
    std::size_t scanned_ = 0;
    std::size_t matched_ = 0;  // How much of the delimiter ends at `scanned_`.
};

}  // namespace madang::calculator
