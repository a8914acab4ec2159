#include "tests/support/files.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "engine/core/random.hpp"

namespace madang::testing {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) {
    return fs::path(MADANG_SOURCE_DIR) / relative;
}

std::string read_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

TempFolder::TempFolder()
    : path_(fs::temp_directory_path() / ("madang-test-" + std::to_string(fresh_seed()))) {
    fs::create_directory(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::path(std::string_view name) const {
    return fs::path(path_) / name;
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) {
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

}  // namespace madang::testing
