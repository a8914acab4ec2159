// Tells the player, in the window, what has happened to the saved data.
#pragma once

#include <filesystem>

#include "engine/app/context.hpp"

namespace madang::launcher {

// Shows the "not saved" notice over every screen, for as long as it is true.
void watch_saving(Context& context);
// Merges an export or a backup, applies the settings that it adds, and says how it went.
void import_and_report(Context& context, const std::filesystem::path& file);
// Opens a dialog about a damaged or newer file, once, if there is one.
void report_incident(Context& context);

}  // namespace madang::launcher
