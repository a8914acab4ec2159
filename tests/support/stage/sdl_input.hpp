// Puts on SDL's queue the events that a US keyboard and a mouse would.
#pragma once

#include <string>

#include "engine/app/input.hpp"

namespace madang::testing {

void push_key(Key key, Modifiers modifiers);
// The key press, and the text too while text input is on.
void push_character(char32_t character, Modifiers modifiers);
// In the window's own units.
void push_motion(Vec2 position);
void push_button(Vec2 position, MouseButton button, bool down);
// As SDL reports a touch screen.
void push_finger(Vec2 position, Pointer::Action action);
void push_wheel(int steps);
void push_drop(const std::string& path);
// A line at a time, as under X11.
void push_text_drop(const std::string& text);
// An input method's unfinished text.
void push_composition(const std::string& text);

}  // namespace madang::testing
