// Tells the player, in the window, what has happened to the saved data.
#pragma once

#include "engine/app/context.hpp"

namespace madang::launcher {

// "Not saved: the disk is full"; empty while all is saved.
std::string saving_notice(const Context& context);

// Shows that notice over every screen, and asks before quitting would lose moves.
void watch_saving(Context& context);

// Opens a dialog about a damaged, missing or newer file, once, if there is one.
void report_incident(Context& context);

}  // namespace madang::launcher
