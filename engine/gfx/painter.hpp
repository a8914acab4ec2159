// Plays a DrawList on an SDL renderer. Every texture is a cache entry that can be made again.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "engine/gfx/recent_cache.hpp"
#include "engine/gfx/sdl_handles.hpp"

namespace madang {

class Typesetter;

class Painter {
public:
    Painter(SDL_Renderer& renderer, Typesetter& typesetter);

    // Paints the part of `frame` that lies in `area`.
    void paint(const DrawList& frame, PixelRect area);
    void trim_cache() { textures_.trim(); }
    // After the graphics device was reset.
    void forget_textures() { textures_.clear(); }
    [[nodiscard]] std::size_t cached_bytes() const { return textures_.bytes(); }

private:
    void paint_box(const DrawCommand& box);
    void paint_picture(const DrawCommand& picture);
    [[nodiscard]] SdlPtr<SDL_Surface> rasterise(const DrawCommand& command) const;
    SDL_Texture* texture_for(const DrawCommand& command);

    SDL_Renderer* renderer_;
    Typesetter& typesetter_;
    RecentCache<SdlPtr<SDL_Texture>> textures_;
};

}  // namespace madang
