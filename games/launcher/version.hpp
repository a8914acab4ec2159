#pragma once

#include <string_view>

namespace madang::launcher {

std::string_view version();

}  // namespace madang::launcher
