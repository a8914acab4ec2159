// The small pictures that stand for a puzzle, and for its being done.
#pragma once

#include "engine/ui/ui.hpp"

namespace madang {

struct Emblem {
    Color color;
    // A letter, or the name of a sprite.
    std::string mark;

    [[nodiscard]] bool is_sprite() const { return mark.find('/') != std::string::npos; }
};

// A square tile in the middle of `rect`.
void draw_emblem(Ui& ui, Rect rect, const Emblem& emblem);
// One of the yard's animals, such as "magpie_glad", on a disc that sets it off in either theme.
void draw_animal(Ui& ui, Rect rect, std::string_view name);
// A red seal with a word or a number on it. It comes down as `stamping` runs.
void draw_seal(Ui& ui, Rect rect, std::string_view word, const Tween& stamping = {});

}  // namespace madang
