// Makes the pictures that the painter keeps as textures.
#pragma once

#include <string_view>

#include "engine/gfx/sdl_handles.hpp"

namespace madang {

// assets/sprites/NAME.svg, centred in a picture of exactly this size. Throws MissingAsset.
SdlPtr<SDL_Surface> rasterise_sprite(std::string_view name, int width, int height, bool mirrored);
// Likewise from SVG text; null if that is not valid.
SdlPtr<SDL_Surface> rasterise_svg(std::string_view svg, int width, int height, bool mirrored);
// A white square of side 2 * `corner`, rounded by `radius`; only its outline if `stroke` is not 0.
SdlPtr<SDL_Surface> rasterise_corners(int corner, int radius, int stroke);
// Grows the opaque parts of a white ARGB picture up and to the left, by any part of a pixel.
void thicken(SDL_Surface& picture, float pixels);

// Top for bottom.
void turn_over(SDL_Surface& picture);

}  // namespace madang
