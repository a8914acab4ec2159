#pragma once

#include <optional>

#include "engine/app/input.hpp"

union SDL_Event;  // NOLINT(readability-identifier-naming): SDL's name.

namespace madang {

// Empty for an event that no scene needs. Frees a drop event's text.
std::optional<Event> translate_event(const SDL_Event& event, float points_per_window_unit);

}  // namespace madang
