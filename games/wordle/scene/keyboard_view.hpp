// The keyboard under the board. Its controls are key.a or key.ㄱ and so on, key.enter and
// key.delete.
#pragma once

#include <functional>

#include "engine/ui/ui.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle {

struct Keyboard {
    Alphabet alphabet;
    LetterMarks marks;
    std::function<void(char letter)> on_letter;
    Action on_enter;
    Action on_delete;
};

void draw_keyboard(Ui& ui, Rect area, const Keyboard& keyboard);

}  // namespace madang::wordle
