// What a key means under the player's layout.
#pragma once

#include <optional>

#include "engine/app/input.hpp"
#include "engine/platform/keyboard.hpp"

struct SDL_KeyboardEvent;  // NOLINT(readability-identifier-naming): SDL's name.

namespace madang {

// From an SDL_Keymod.
Modifiers to_modifiers(unsigned state);
// Empty for a key that no scene needs. SDL names only a key's unshifted symbol, so without `system`
// the shifted marks are those of US and Korean keyboards.
std::optional<KeyPress> meaning_of(const SDL_KeyboardEvent& event,
                                   const std::optional<platform::SystemKey>& system = {});

}  // namespace madang
