#include "engine/ui/layout.hpp"

namespace madang {

Layout Layout::of(Rect window) {
    // A window that was scaled to a limit may come out a hair under it.
    window = window.inset(-0.25F);
    if (window.w < 640) return {SizeClass::Upright, 12, 8, 14, kFingertip};
    if (window.h < 560) return {SizeClass::Sideways, 8, 8, 12, kFingertip};
    if (window.w < 880) return {SizeClass::Narrow, 16, 12, 16, 40};
    return {SizeClass::Wide, 24, 16, 24, 40};
}

Sheet::Sheet(Rect window, float wanted_width) : rises_(Layout::of(window).upright()) {
    if (rises_) {
        // The strip that it leaves shows where it came from, and takes the tap that closes it.
        room_ = window.cut_bottom(window.h - 28);
    } else {
        window = window.inset(Layout::of(window).sideways() ? 8 : 20);
        room_ = window.centered(std::min(wanted_width, window.w), window.h);
    }
}

Rect Sheet::place(float height) const {
    height = std::min(height, room_.h);
    return rises_ ? Rect(room_).cut_bottom(height) : room_.centered(room_.w, height);
}

}  // namespace madang
