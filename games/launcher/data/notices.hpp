// Tells the player, in the window, when all is not well with the saved data.
#pragma once

#include "engine/app/context.hpp"

namespace madang::launcher {

/// Shows the "not saved" notice over every screen, for as long as it is true.
void watch_saving(Context& context);
/// Opens a dialog about a damaged or newer file, once, if there is one.
void report_incident(Context& context);

}  // namespace madang::launcher
