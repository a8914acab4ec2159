#include "engine/platform/clipboard.hpp"

#include <SDL_clipboard.h>

#include <memory>

#include "engine/platform/linux/x11.hpp"

namespace madang {

std::string clipboard_text() {
    if (auto whole = platform::runs_on_x11() ? platform::read_x11_clipboard() : std::nullopt) {
        return *std::move(whole);
    }
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace madang
