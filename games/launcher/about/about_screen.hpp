#pragma once

#include "engine/app/context.hpp"

namespace madang::launcher {

// The version, the credits, and every file in assets/notices, once a browser has fetched them.
void open_about(Context& context);

}  // namespace madang::launcher
