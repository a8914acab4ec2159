#include "engine/gfx/sdl_handles.hpp"

#include <SDL_render.h>

#include <algorithm>
#include <new>

namespace madang {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

SdlPtr<SDL_Surface> make_surface(int width, int height) {
    SdlPtr<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormat(
        0, std::max(width, 1), std::max(height, 1), 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) throw std::bad_alloc();
    return surface;
}

}  // namespace madang
