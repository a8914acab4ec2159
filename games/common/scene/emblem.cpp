#include "games/common/scene/emblem.hpp"

namespace madang {

void draw_emblem(Ui& ui, Rect rect, const Emblem& emblem) {
    const float side = ui.canvas.snap(std::min(rect.w, rect.h));
    const Rect tile = rect.centered(side, side);
    ui.canvas.fill(tile, emblem.color, side / 5);
    if (emblem.is_sprite())
        return ui.canvas.sprite(
            emblem.mark, tile.inset(side / (emblem.mark.starts_with("icons/") ? 5.F : 16.F)));
    const auto unspoken = ui.canvas.read_as({}, {});
    ui.canvas.text(
        tile, emblem.mark,
        {.size = side * 0.56F, .weight = Weight::Bold, .color = kWhite, .align = Align::Center});
}

void draw_animal(Ui& ui, Rect rect, std::string_view name) {
    const float side = ui.canvas.snap(std::min(rect.w, rect.h));
    ui.canvas.circle(rect.center(), side / 2, ui.theme.pick(rgb(0xF9E9C4), rgb(0xDCC596)));
    // They stand low in their squares.
    ui.canvas.sprite("yard/animals/" + std::string(name),
                     rect.centered(side * 0.82F, side * 0.82F).moved({0, side * -0.05F}));
}

void draw_seal(Ui& ui, Rect rect, std::string_view word, const Tween& stamping) {
    const float side = ui.canvas.snap(std::min(rect.w, rect.h));
    const Rect seal = rect.centered(side, side);
    const float down = ease::out_cubic(ui.progress(stamping));
    const auto unspoken = ui.canvas.read_as({}, {});
    const auto fade = ui.canvas.faded(down);
    const auto scale = ui.canvas.scaled(seal.center(), Vec2{1, 1} * mix(1.6F, 1.F, down));
    ui.canvas.sprite("yard/seal", seal);
    ui.canvas.text(seal.inset(side * 0.16F, 0), word,
                   {.size = side * 0.42F,
                    .weight = Weight::Bold,
                    .color = rgb(0xFFF6EA),
                    .align = Align::Center,
                    .fit = Fit::Shrink});
}

}  // namespace madang
