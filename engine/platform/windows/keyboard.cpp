// SDL reads the keys and speaks to the IME itself.
#include "engine/platform/keyboard.hpp"

namespace madang::platform {

bool reports_keys() {
    return false;
}

bool is_system_key(const SDL_SysWMmsg& /*message*/) {
    return false;
}

std::optional<SystemKey> system_key(const SDL_SysWMmsg& /*message*/) {
    return std::nullopt;
}

std::unique_ptr<InputMethod> open_input_method() {
    return nullptr;
}

}  // namespace madang::platform
