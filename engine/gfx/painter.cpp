#include "engine/gfx/painter.hpp"

#include <SDL_render.h>

#include <array>
#include <bit>

#include "engine/gfx/raster.hpp"
#include "engine/gfx/typesetter.hpp"

namespace madang {
namespace {

using Kind = DrawCommand::Kind;

constexpr std::size_t kTextureBytes = std::size_t{16} << 20;

SDL_Rect to_sdl(PixelRect rect) {
    return std::bit_cast<SDL_Rect>(rect);
}

int corner_of(const DrawCommand& box) {
    return std::max(box.radius, box.stroke);
}

// Whether the command paints all of `area` opaquely, hiding whatever came before it.
bool covers(const DrawCommand& command, PixelRect area) {
    if (command.kind != Kind::Box || command.stroke > 0 || command.color.a < 255) return false;
    const auto [x, y, w, h] = command.target;
    const PixelRect middle{x, y + command.radius, w, h - 2 * command.radius};
    return middle.overlap(command.clip).overlap(area) == area;
}

std::string texture_key(const DrawCommand& c) {
    if (c.kind == Kind::Text) return 'T' + text_key(c.font, c.content);
    const std::array<int, 6> numbers{c.radius, c.stroke,        c.width,
                                     c.height, int{c.mirrored}, int{c.upside_down}};
    const auto bytes = std::bit_cast<std::array<char, sizeof numbers>>(numbers);
    return std::string(1, 'P').append(bytes.data(), bytes.size()).append(c.content);
}

}  // namespace

Painter::Painter(SDL_Renderer& renderer, Typesetter& typesetter)
    : renderer_(&renderer), typesetter_(typesetter), textures_(kTextureBytes) {}

void Painter::paint(const DrawList& frame, PixelRect area) {
    std::size_t first = frame.commands.empty() ? 0 : frame.commands.size() - 1;
    while (first > 0 && !covers(frame.commands[first], area)) --first;
    for (std::size_t i = first; i < frame.commands.size(); ++i) {
        const DrawCommand& command = frame.commands[i];
        if (command.visible().overlap(area).empty()) continue;
        const SDL_Rect clip = to_sdl(command.clip.overlap(area));
        SDL_RenderSetClipRect(renderer_, &clip);
        if (command.kind == Kind::Box) {
            paint_box(command);
        } else {
            paint_picture(command);
        }
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void Painter::paint_box(const DrawCommand& box) {
    const auto [x, y, w, h] = box.target;
    const int c = corner_of(box);
    const int s = box.stroke;
    SDL_SetRenderDrawBlendMode(renderer_,
                               box.color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, box.color.r, box.color.g, box.color.b, box.color.a);
    const auto fill = [this](SDL_Rect rect) {
        if (rect.w > 0 && rect.h > 0) SDL_RenderFillRect(renderer_, &rect);
    };
    const int band = s > 0 ? s : c;
    fill({x + c, y, w - 2 * c, band});
    fill({x + c, y + h - band, w - 2 * c, band});
    fill({x, y + c, s > 0 ? s : w, h - 2 * c});
    fill({x + w - s, y + c, s, h - 2 * c});
    if (c == 0) return;

    SDL_Texture* corners = texture_for(box);
    for (const int right : {0, 1}) {
        for (const int lower : {0, 1}) {
            const SDL_Rect from{right * c, lower * c, c, c};
            const SDL_Rect to{x + right * (w - c), y + lower * (h - c), c, c};
            SDL_RenderCopy(renderer_, corners, &from, &to);
        }
    }
}

void Painter::paint_picture(const DrawCommand& picture) {
    const SDL_Rect to = to_sdl(picture.target);
    SDL_RenderCopy(renderer_, texture_for(picture), nullptr, &to);
}

SdlPtr<SDL_Surface> Painter::rasterise(const DrawCommand& c) const {
    switch (c.kind) {
    case Kind::Box: return rasterise_corners(corner_of(c), c.radius, c.stroke);
    case Kind::Text: return typesetter_.render(c.content, c.font);
    case Kind::Sprite: {
        SdlPtr<SDL_Surface> picture = rasterise_sprite(c.content, c.width, c.height, c.mirrored);
        if (c.upside_down) turn_over(*picture);
        return picture;
    }
    case Kind::Shape: return rasterise_svg(c.content, c.width, c.height, false);
    }
    return nullptr;
}

SDL_Texture* Painter::texture_for(const DrawCommand& command) {
    const auto make = [&] {
        const SdlPtr<SDL_Surface> surface = rasterise(command);
        SdlPtr<SDL_Texture> texture(SDL_CreateTextureFromSurface(renderer_, surface.get()));
        SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
        const auto bytes = static_cast<std::size_t>(surface ? surface->pitch * surface->h : 0);
        return std::pair(std::move(texture), bytes);
    };
    SDL_Texture* texture = textures_.get(texture_key(command), make).get();
    SDL_SetTextureColorMod(texture, command.color.r, command.color.g, command.color.b);
    SDL_SetTextureAlphaMod(texture, command.color.a);
    return texture;
}

}  // namespace madang
