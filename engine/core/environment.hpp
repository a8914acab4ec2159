#pragma once

#include "engine/platform/system.hpp"

namespace madang {

using platform::environment_variable;

}  // namespace madang
