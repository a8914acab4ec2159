// What floats over every screen: the context's last toast and its standing notice.
#pragma once

#include "engine/ui/ui.hpp"

namespace madang {

void draw_toast(Ui& ui);
void draw_notice(Ui& ui);

}  // namespace madang
