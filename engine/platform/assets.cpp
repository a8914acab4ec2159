#include "engine/platform/assets.hpp"

#include <cstdio>

#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/streams.hpp"

namespace madang {

std::string asset_path(std::string_view name) {
    static const std::filesystem::path kFolder = platform::asset_folder();
    return path_text(kFolder / path_from(name));
}

std::string read_asset(std::string_view name) {
    const std::filesystem::path path = path_from(asset_path(name));
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) throw MissingAsset(asset_path(name));
    std::string bytes(size, '\0');
    // A stream would first set up every facet of the locale.
    const platform::File file(platform::open_file(path, "rb"), std::fclose);
    if (!file || std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        throw MissingAsset(asset_path(name));
    return bytes;
}

}  // namespace madang
