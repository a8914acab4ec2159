#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace madang::testing {

// A file in the source tree, such as "tests/engine/store/fixtures/version1.db".
std::string source_path(std::string_view relative);
std::string read_file(const std::string& path);
std::string read_file(const std::filesystem::path& path);

// A new empty folder, removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string path(std::string_view name) const;
    // The same as a path. On Windows the text would not become one by itself unharmed.
    [[nodiscard]] std::filesystem::path at(std::string_view name = {}) const;
    // Returns the new file's path.
    std::string write(std::string_view name, std::string_view bytes);

private:
    std::string path_;
};

}  // namespace madang::testing
