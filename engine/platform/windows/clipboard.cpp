#include "engine/platform/clipboard.hpp"

#include <SDL_clipboard.h>

#include <memory>

namespace madang {

// SDL writes line ends as CR LF, but does not turn them back.
std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
    std::string text;
    for (const char byte : std::string_view(pasted ? pasted.get() : "")) {
        if (byte == '\n' && text.ends_with('\r')) text.pop_back();
        text += byte;
    }
    return text;
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace madang
