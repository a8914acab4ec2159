#pragma once

#include "engine/core/language.hpp"

namespace madang {

// The preferences that every scene follows. A change shows in the next frame.
struct Settings {
    Language language = Language::English;
    bool dark_theme = false;
    bool color_blind = false;
    bool reduce_motion = false;
    bool sound = true;
    // Reads the screen aloud, where no screen reader can.
    bool speak = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace madang
