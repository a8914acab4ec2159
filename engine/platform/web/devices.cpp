#include "engine/platform/devices.hpp"

#include <SDL.h>

#include "engine/platform/web/page.hpp"

namespace madang::platform {

bool has_display() {
    return true;
}

bool has_gpu() {
    return page()["screen"]["hasGpu"].as<bool>();
}

bool may_have_audio() {
    return false;
}

const char* video_drivers() {
    return "emscripten";
}

bool shows_plain_pixels() {
    return true;
}

bool places_text_input_in_pixels() {
    return false;
}

const char* mixer_library() {
    return "";
}

void survive_display_errors() {}

bool start_video() {
    return SDL_Init(SDL_INIT_VIDEO) == 0;
}

void set_window_title(SDL_Window* window, const std::string& title) {
    SDL_SetWindowTitle(window, title.c_str());
}

std::optional<Viewport> viewport() {
    const emscripten::val size = page()["screen"]["size"];
    return Viewport{size["width"].as<int>(), size["height"].as<int>(), size["ratio"].as<float>(),
                    page()["screen"]["coarse"]["matches"].as<bool>()};
}

// SDL would copy the whole surface for every change.
void show_pixels(SDL_Window* window, std::span<const SDL_Rect> areas) {
    constexpr std::uint32_t kOpaque = 0xFF000000;
    const SDL_Surface& surface = *SDL_GetWindowSurface(window);
    const SDL_Rect whole{0, 0, surface.w, surface.h};
    const int row_length = surface.pitch / 4;
    auto* const pixels = static_cast<std::uint32_t*>(surface.pixels);
    const auto bytes =
        emscripten::typed_memory_view(static_cast<std::size_t>(surface.pitch) * surface.h,
                                      static_cast<const std::uint8_t*>(surface.pixels));
    for (const SDL_Rect& changed : areas) {
        SDL_Rect area;
        if (SDL_IntersectRect(&changed, &whole, &area) == SDL_FALSE) continue;
        // SDL has no use for the fourth byte.
        for (int y = area.y; y < area.y + area.h; ++y) {
            for (std::uint32_t& pixel : std::span(pixels + y * row_length + area.x, area.w))
                pixel |= kOpaque;
        }
        page()["screen"].call<void>("show", bytes, row_length, area.x, area.y, area.w, area.h);
    }
}

bool play_sound(const std::string& asset, std::chrono::milliseconds delay) {
    page()["sound"].call<void>("play", asset, static_cast<double>(delay.count()));
    return true;
}

bool can_vibrate() {
    return page()["sound"].call<bool>("canVibrate");
}

void vibrate(std::chrono::milliseconds length) {
    page()["sound"].call<void>("vibrate", static_cast<double>(length.count()));
}

Taste system_taste() {
    const emscripten::val screen = page()["screen"];
    return {screen["dark"]["matches"].as<bool>(), screen["still"]["matches"].as<bool>()};
}

void set_surroundings(unsigned background, std::string_view language) {
    page()["screen"].call<void>("setSurroundings", background, std::string(language));
}

}  // namespace madang::platform
