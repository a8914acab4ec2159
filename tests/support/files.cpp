#include "tests/support/files.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "engine/core/random.hpp"
#include "engine/platform/paths.hpp"

namespace madang::testing {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) {
    return path_text(path_from(MADANG_SOURCE_DIR) / path_from(relative));
}

std::string read_file(const std::string& path) {
    return read_file(path_from(path));
}

std::string read_file(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

TempFolder::TempFolder()
    : path_(
          path_text(fs::temp_directory_path() / ("madang-test-" + std::to_string(fresh_seed())))) {
    fs::create_directory(at());
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(at(), ignored);
}

std::string TempFolder::path(std::string_view name) const {
    return path_text(path_from(path_) / path_from(name).make_preferred());
}

fs::path TempFolder::at(std::string_view name) const {
    return path_from(name.empty() ? path_ : path(name));
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) {
    std::ofstream(at(name), std::ios::binary) << bytes;
    return path(name);
}

}  // namespace madang::testing
