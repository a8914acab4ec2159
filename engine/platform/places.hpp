// What std::filesystem gets wrong on Windows, where it takes \\server\share for a folder on the
// current drive and sees no links.
#pragma once

#include <filesystem>
#include <vector>

namespace madang::platform {

// Absolute, with links followed. It need not exist.
std::filesystem::path full_path(const std::filesystem::path& path);
// The root of each drive. Empty where all files are in one tree.
std::vector<std::filesystem::path> drives();

}  // namespace madang::platform
