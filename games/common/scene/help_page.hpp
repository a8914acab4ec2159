// The parts of a help page. Each cuts its height off the top of `flow`.
#pragma once

#include <initializer_list>

#include "engine/ui/widgets.hpp"

namespace madang {

struct KeyLine {
    std::string_view keys;
    Phrase meaning;
    bool applies = true;
};

// The link under a short help. Returns whether the rest is to be drawn.
bool unfolds(Ui& ui, Rect& flow, bool& in_full);
// Key caps, and what they do.
void key_lines(Ui& ui, Rect& flow, std::initializer_list<KeyLine> lines);
// The same under a heading, for a player who has keys.
void keys_section(Ui& ui, Rect& flow, std::initializer_list<KeyLine> lines);

}  // namespace madang
