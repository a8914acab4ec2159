#include <unistd.h>

#include <cstdlib>
#include <string>

#include "engine/app/platform.hpp"

namespace madang::platform {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool exists(const std::string& path) {
    return access(path.c_str(), F_OK) == 0;
}

}  // namespace

bool has_display() {
    return !(variable("DISPLAY") + variable("WAYLAND_DISPLAY") + variable("SDL_VIDEODRIVER"))
                .empty();
}

bool has_gpu() {
    return exists("/dev/dri/renderD128") || exists("/dev/nvidiactl");
}

bool may_have_audio() {
    const std::string runtime = variable("XDG_RUNTIME_DIR");
    return !(variable("SDL_AUDIODRIVER") + variable("PULSE_SERVER")).empty() ||
           exists("/dev/snd") || exists(runtime + "/pulse") || exists(runtime + "/pipewire-0");
}

const char* mixer_library() {
    return "libSDL2_mixer-2.0.so.0";
}

}  // namespace madang::platform
