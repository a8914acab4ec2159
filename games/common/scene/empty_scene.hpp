// A list with nothing in it yet: one of the yard's animals says what will come.
#pragma once

#include "engine/ui/widgets.hpp"
#include "games/common/scene/emblem.hpp"

namespace madang {

inline void empty_scene(Ui& ui, Rect area, std::string_view animal, std::string_view text) {
    constexpr float kAnimal = 128;
    constexpr float kWords = 88;
    if (area.h < kAnimal + kWords) return empty_note(ui, area, text);
    Rect middle = area.centered(std::min(area.w, 300.F), kAnimal + kWords);
    draw_animal(ui, middle.cut_top(kAnimal, 14), animal);
    ui.canvas.paragraph(middle, text,
                        {.size = 14, .color = ui.theme.soft_ink, .align = Align::Center});
}

}  // namespace madang
