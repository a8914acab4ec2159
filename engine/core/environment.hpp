#pragma once

#include <cstdlib>
#include <string>

namespace madang {

// Empty if it is not set.
inline std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace madang
