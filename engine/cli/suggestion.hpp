#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace madang {

// The known word that `typed` is most likely a slip or an abbreviation of.
std::optional<std::string_view> closest_match(std::string_view typed,
                                              std::span<const std::string_view> known);

}  // namespace madang
