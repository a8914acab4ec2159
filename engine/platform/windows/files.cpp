#include "engine/platform/files.hpp"

#include <io.h>
#include <shlobj.h>

#include "engine/platform/windows/handle.hpp"
#include "engine/platform/windows/wide.hpp"

namespace madang::platform {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    std::optional<fs::path> folder;
    if (SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name))) folder = name;
    CoTaskMemFree(name);
    return folder;
}

Handle open_to_read(const fs::path& path) {
    return own(CreateFileW(path.c_str(), GENERIC_READ,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, 0, nullptr));
}

}  // namespace

fs::path program_folder() {
    const fs::path program = ask_for_text(
        [](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
    return program.parent_path();
}

fs::path asset_folder() {
    return program_folder() / "assets";
}

std::optional<fs::path> home_folder() {
    return known_folder(FOLDERID_Profile);
}

// Not Roaming, which may be on a server: SQLite's log needs a local disk.
std::optional<fs::path> data_folder() {
    const auto data = known_folder(FOLDERID_LocalAppData);
    return data ? std::optional(*data / "Madang") : std::nullopt;
}

// Engines come as bare programs, which a player can drop beside ours.
std::vector<fs::path> game_folders() {
    return {program_folder()};
}

// It takes its parent's access list, which in a profile keeps other users out.
void create_private_folder(const fs::path& folder) {
    if (CreateDirectoryW(folder.c_str(), nullptr) || GetLastError() != ERROR_PATH_NOT_FOUND) return;
    if (!folder.has_relative_path() || !folder.has_parent_path()) return;
    create_private_folder(folder.parent_path());
    CreateDirectoryW(folder.c_str(), nullptr);
}

MappedFile map_file(const fs::path& path) {
    const Handle file = open_to_read(path);
    LARGE_INTEGER size{};
    if (!file || !GetFileSizeEx(file.get(), &size)) return {};
    const Handle mapping =
        own(CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    const void* bytes = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0) : nullptr;
    if (bytes == nullptr) return {};
    return {{bytes, UnmapViewOfFile}, static_cast<std::size_t>(size.QuadPart)};
}

// Only opening it consults its access list. Here locks belong to a handle, so closing drops none.
std::error_code why_unreadable(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) return std::make_error_code(std::errc::is_a_directory);
    if (open_to_read(file)) return {};
    return std::make_error_code(fs::exists(file, ignored) ? std::errc::permission_denied
                                                          : std::errc::no_such_file_or_directory);
}

// A child inherits only the handles that process.cpp lists.
std::FILE* open_file(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), widen(mode).c_str());
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

}  // namespace madang::platform
