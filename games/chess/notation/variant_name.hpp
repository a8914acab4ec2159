// The many names that a Variant tag has for standard chess and for Chess960.
#pragma once

#include <optional>
#include <string_view>

#include "games/chess/rules/types.hpp"

namespace madang::chess {

// Nothing for a game with other rules.
std::optional<Variant> variant_named(std::string_view written);

}  // namespace madang::chess
