#include "games/launcher/version.hpp"

namespace madang::launcher {

std::string_view version() {
    return MADANG_VERSION;
}

}  // namespace madang::launcher
