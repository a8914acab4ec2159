// A program hands a long text over in pieces (ICCCM's INCR), which SDL 2 takes for no text at all.
#include <SDL_events.h>
#include <poll.h>

#include <chrono>
#include <climits>
#include <memory>

#include "engine/platform/linux/x11.hpp"
#include "engine/platform/linux/xlib.hpp"

namespace madang::platform {
namespace {

constexpr std::chrono::seconds kOwnerPatience{3};
constexpr std::size_t kLongestPaste = std::size_t{256} << 20U;

// On a connection of its own, whose events SDL does not take.
class ClipboardReader {
public:
    explicit ClipboardReader(Display* display)
        : display_(display),
          window_(xlib().create_simple_window(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0,
                                              0)),
          property_(atom("MADANG_PASTE")) {
        xlib().select_input(display_, window_, PropertyChangeMask);
    }

    // A transfer that breaks off gives no text, since a part could pass for the whole.
    std::optional<std::string> read() {
        xlib().convert_selection(display_, atom("CLIPBOARD"), atom("UTF8_STRING"), property_,
                                 window_, CurrentTime);
        const auto answer = wait_for(SelectionNotify);
        if (!answer) return "";
        if (answer->xselection.property == None) return std::nullopt;
        std::string text;
        if (take_piece(text) != atom("INCR")) return text;
        while (text.size() <= kLongestPaste && wait_for(PropertyNotify)) {
            const std::size_t before = text.size();
            if (take_piece(text) != None && text.size() == before) return text;
        }
        return "";
    }

private:
    Atom atom(const char* name) { return xlib().intern_atom(display_, name, False); }

    std::optional<XEvent> wait_for(int type) {
        const auto deadline = std::chrono::steady_clock::now() + kOwnerPatience;
        while (std::chrono::steady_clock::now() < deadline) {
            while (xlib().pending(display_) > 0) {
                XEvent event;
                xlib().next_event(display_, &event);
                const bool deletion =
                    event.type == PropertyNotify && event.xproperty.state == PropertyDelete;
                if (event.type == type && !deletion) return event;
            }
            // The owner may be our own window.
            SDL_PumpEvents();
            pollfd connection{.fd = ConnectionNumber(display_), .events = POLLIN};
            poll(&connection, 1, 2);
        }
        return std::nullopt;
    }

    // Deleting the property asks for the next piece. Returns its type.
    Atom take_piece(std::string& text) {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* bytes = nullptr;
        xlib().get_window_property(display_, window_, property_, 0, INT_MAX / 4, True,
                                   AnyPropertyType, &type, &bits, &count, &left, &bytes);
        const std::unique_ptr<unsigned char, int (*)(void*)> owned(bytes, xlib().free);
        if (bits == 8) text.append(reinterpret_cast<const char*>(bytes), count);
        return type;
    }

    Display* display_;
    ::Window window_;
    Atom property_;
};

}  // namespace

std::optional<std::string> read_x11_clipboard() {
    const std::unique_ptr<Display, int (*)(Display*)> display(xlib().open_display(nullptr),
                                                              xlib().close_display);
    return display ? ClipboardReader(display.get()).read() : std::nullopt;
}

}  // namespace madang::platform
