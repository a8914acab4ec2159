#include "engine/platform/clipboard.hpp"

#include <SDL_clipboard.h>

#include <memory>

namespace madang {

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace madang
