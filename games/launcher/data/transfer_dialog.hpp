// Import and export in the window: on a job, under a dialog with its progress and Cancel.
#pragma once

#include <filesystem>

#include "engine/app/context.hpp"

namespace madang::launcher {

// Merges an export or a backup, applies the settings that it adds, and says how it went.
void import_and_report(Context& context, const std::filesystem::path& file);
// The same for what a player has brought out of another browser, with their rooms.
void import_parcel(Context& context, const std::filesystem::path& file);
// The same for the player's own automatic backup, whatever name it bears.
void restore_backup(Context& context, const std::filesystem::path& file);
// Asks where to. `then` follows the news of a success.
void export_and_report(Context& context, std::function<void()> then = {});

}  // namespace madang::launcher
