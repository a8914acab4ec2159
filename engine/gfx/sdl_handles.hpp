// Owning pointers to SDL's objects, usable without including SDL.
#pragma once

#include <memory>

// NOLINTBEGIN(readability-identifier-naming): SDL's names.
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
// NOLINTEND(readability-identifier-naming)

namespace madang {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class T>
using SdlPtr = std::unique_ptr<T, SdlDeleter>;

// A transparent 32-bit ARGB surface.
SdlPtr<SDL_Surface> make_surface(int width, int height);

}  // namespace madang
