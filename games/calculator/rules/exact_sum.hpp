// A sum of decimal numbers of any length, added as on paper: column by column, with the carries
// left to the end. Adding costs the number's own length however large the sum is, and nothing is
// converted to binary and back, which is why a big-number library would not be linear here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace madang::calculator {

class ExactSum {
public:
    // Both take ASCII digits: those before the point, and those after it.
    void add_whole(std::string_view digits);
    void add_fraction(std::string_view digits);

    [[nodiscard]] std::string to_string() const;

private:
    // Nine digits a column leave room for ten billion additions. Both count away from the point.
    std::vector<std::uint64_t> whole_{0};
    std::vector<std::uint64_t> fraction_;
};

}  // namespace madang::calculator
