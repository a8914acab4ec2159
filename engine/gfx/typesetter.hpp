// Measures, breaks and renders text, in pixels. A line is split into runs, each in one font of the
// chain, that share a baseline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/gfx/font_chain.hpp"
#include "engine/gfx/recent_cache.hpp"
#include "engine/gfx/sdl_handles.hpp"

namespace madang {

class Typesetter {
public:
    Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    int width(std::string_view text, Font font);
    // How many bytes from the start fit in `max_width`. The cost follows the width, not the text.
    std::size_t fitting_prefix(std::string_view text, Font font, int max_width);
    // The text, or as much of it as fits with "…".
    std::string elide(std::string_view text, Font font, int max_width);
    // Breaks at line ends and spaces, and inside a word only when it is wider than a line.
    const std::vector<std::string>& wrap(std::string_view text, Font font, int max_width);
    // Whether the fonts have a glyph for every character. One that they lack is drawn as a box.
    bool covers(std::string_view text);
    // White on transparent, font.height() tall.
    SdlPtr<SDL_Surface> render(std::string_view text, Font font);

    void trim_caches();
    // For when a font has arrived that was not there before.
    void forget_measures();
    [[nodiscard]] std::size_t cached_bytes() const;
    [[nodiscard]] int open_fonts() const { return fonts_.open_files(); }

private:
    struct Run;

    std::vector<Run> shape(std::string_view text, Font font);
    void wrap_line(std::string_view line, Font font, int max_width,
                   std::vector<std::string>& lines);

    FontChain fonts_;
    RecentCache<int> widths_;
    RecentCache<std::vector<std::string>> wrapped_;
};

// A cache key for something that depends on a font, a text and maybe a number.
std::string text_key(Font font, std::string_view text, int number = 0);

}  // namespace madang
