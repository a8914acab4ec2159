#include "engine/platform/files.hpp"

#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/platform/system.hpp"

namespace madang::platform {
namespace {

namespace fs = std::filesystem;

// The XDG specification treats an empty or relative value as unset.
std::optional<fs::path> folder_from_environment(const char* name) {
    fs::path folder = environment_variable(name);
    if (!folder.is_absolute()) return std::nullopt;
    return folder;
}

}  // namespace

fs::path program_folder() {
    std::error_code error;
    const fs::path program = fs::read_symlink("/proc/self/exe", error);
    if (!error) return program.parent_path();
    // A chroot or a sandbox may have no /proc.
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes a pointer as a number.
    return fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), error).parent_path();
}

fs::path asset_folder() {
    const fs::path program = program_folder();
    std::error_code ignored;
    fs::path installed = (program / MADANG_INSTALLED_ASSETS).lexically_normal();
    if (!fs::is_directory(program / "assets", ignored) && fs::is_directory(installed, ignored)) {
        return installed;
    }
    return program / "assets";
}

std::optional<fs::path> home_folder() {
    return folder_from_environment("HOME");
}

std::optional<fs::path> data_folder() {
    if (const auto data = folder_from_environment("XDG_DATA_HOME")) return *data / "madang";
    if (const auto home = home_folder()) return *home / ".local/share/madang";
    return std::nullopt;
}

std::vector<fs::path> game_folders() {
    return {"/usr/games"};
}

void create_private_folder(const fs::path& folder) {
    const fs::path named = folder.has_filename() ? folder : folder.parent_path();
    std::error_code ignored;
    fs::create_directories(named.parent_path(), ignored);
    mkdir(named.c_str(), S_IRWXU);
}

MappedFile map_file(const fs::path& path) {
    std::error_code error;
    const std::size_t size = fs::file_size(path, error);
    const int file = error ? -1 : open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return {};
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return {};
    return {{bytes, [size](void* mapped) { munmap(mapped, size); }}, size};
}

std::error_code why_unreadable(const fs::path& file) {
    std::error_code error;
    if (fs::is_directory(file, error)) return std::make_error_code(std::errc::is_a_directory);
    return {eaccess(file.c_str(), R_OK) == 0 ? 0 : errno, std::generic_category()};
}

std::FILE* open_file(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), (std::string(mode) + 'e').c_str());
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

}  // namespace madang::platform
