// Export and import between the store and a file, for the commands and the Settings screen.
#pragma once

#include <filesystem>
#include <string>
#include <tl/expected.hpp>

#include "engine/store/store.hpp"

namespace madang::launcher {

// A sentence either way: what was done, or why not.
using Transferred = tl::expected<std::string, std::string>;

[[nodiscard]] Transferred export_to(const Store& store, const std::filesystem::path& file,
                                    Language language, const Progress& progress = {});
// From an export or a backup.
[[nodiscard]] Transferred import_from(Store& store, const std::filesystem::path& file,
                                      Language language, const Progress& progress = {});

// Empty if the export is complete.
[[nodiscard]] std::string omissions(const Exported& exported, Language language);

}  // namespace madang::launcher
