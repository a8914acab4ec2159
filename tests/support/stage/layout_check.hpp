#pragma once

#include <string>
#include <vector>

#include "engine/app/app.hpp"

namespace madang::testing {

// What is wrong with the text and the controls of the top scene's last frame.
std::vector<std::string> find_layout_faults(App& app);

}  // namespace madang::testing
