#include "engine/app/sdl_events.hpp"

#include <SDL_events.h>

#include "engine/app/key_meaning.hpp"

namespace madang {
namespace {

Vec2 to_points(int x, int y, float scale) {
    return Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * scale;
}

std::optional<Event> translate_button(const SDL_MouseButtonEvent& event, float scale) {
    if (event.button > SDL_BUTTON_RIGHT) return std::nullopt;
    return Pointer{
        .action = event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Action::Down : Pointer::Action::Up,
        .position = to_points(event.x, event.y, scale),
        .button = static_cast<MouseButton>(event.button),
        .clicks = event.clicks,
        .modifiers = to_modifiers(SDL_GetModState()),
        .touch = event.which == SDL_TOUCH_MOUSEID};
}

std::optional<Event> translate_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        return Pointer{.action = Pointer::Action::Cancel, .position = kNowhere};
    }
    const bool dragging = SDL_GetMouseState(nullptr, nullptr) != 0;
    if (event.event == SDL_WINDOWEVENT_LEAVE && !dragging) return Pointer{.position = kNowhere};
    return std::nullopt;
}

}  // namespace

std::optional<Event> translate_event(const SDL_Event& event, float points_per_window_unit) {
    switch (event.type) {
    case SDL_KEYDOWN: return meaning_of(event.key);
    case SDL_TEXTINPUT: return TextInput{event.text.text};
    case SDL_TEXTEDITING: return TextInput{event.edit.text, true};
    case SDL_MOUSEMOTION:
        return Pointer{
            .position = to_points(event.motion.x, event.motion.y, points_per_window_unit),
            .modifiers = to_modifiers(SDL_GetModState()),
            .touch = event.motion.which == SDL_TOUCH_MOUSEID};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(event.button, points_per_window_unit);
    case SDL_MOUSEWHEEL: return Wheel{-event.wheel.preciseY};
    case SDL_WINDOWEVENT: return translate_window(event.window);
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
        Drop drop{event.drop.file, event.type == SDL_DROPFILE};
        SDL_free(event.drop.file);
        return drop;
    }
    default: return std::nullopt;
    }
}

}  // namespace madang
