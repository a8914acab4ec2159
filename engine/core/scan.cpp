#include "engine/core/scan.hpp"

#include <sstream>

namespace madang {

template <>
std::optional<double> parse_number<double>(std::string_view text) {
    double number = 0;
    std::istringstream stream{std::string(text)};
    stream >> std::noskipws >> number;
    if (text.starts_with('+') || stream.fail() || !stream.eof()) return std::nullopt;
    return number;
}

}  // namespace madang
