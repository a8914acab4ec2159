#include "engine/core/assets.hpp"

#include <filesystem>
#include <fstream>
#include "engine/core/environment.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

fs::path find_asset_folder() {
    const fs::path program = program_folder();
    std::error_code ignored;
    fs::path installed = (program / MADANG_INSTALLED_ASSETS).lexically_normal();
    if (!fs::is_directory(program / "assets", ignored) && fs::is_directory(installed, ignored)) {
        return installed;
    }
    return program / "assets";
}

// The XDG specification treats an empty or relative value as unset.
std::optional<fs::path> folder_from_environment(const char* name) {
    fs::path folder = environment_variable(name);
    if (!folder.is_absolute()) return std::nullopt;
    return folder;
}

}  // namespace

std::string program_folder() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path().string();
}

std::string asset_path(std::string_view name) {
    static const fs::path kFolder = find_asset_folder();
    return (kFolder / name).string();
}

std::string read_asset(std::string_view name) {
    const std::string path = asset_path(name);
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error) throw MissingAsset(path);
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) throw MissingAsset(path);
    return bytes;
}

std::optional<std::string> default_data_folder() {
    if (const auto data = folder_from_environment("XDG_DATA_HOME")) return *data / "madang";
    if (const auto home = folder_from_environment("HOME")) return *home / ".local/share/madang";
    return std::nullopt;
}

}  // namespace madang
