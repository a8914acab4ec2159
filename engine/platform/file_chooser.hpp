// The system's own Open and Save dialogs.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace madang::platform {

struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::vector<std::string> extensions;  // In lower case: ".pgn".
    std::optional<std::string> name_to_save;
    bool asks_to_replace = true;
};

struct FileAnswer {
    std::filesystem::path path;  // Empty if the dialog failed or was cancelled.
    bool cancelled = false;
};

// What shows those dialogs, if anything does.
std::optional<std::filesystem::path> find_file_chooser();
// Blocks until the player answers, so it belongs on a job. A Save dialog asks before it names a
// file that exists, unless it is told not to and can oblige.
FileAnswer choose_file(const std::filesystem::path& chooser, const FileQuestion& question,
                       const std::stop_token& stop);

// A page sees no folders. It has this one instead, and a file that appears in it is downloaded.
std::optional<std::filesystem::path> download_folder();
// There, this asks for a file with one of the extensions; the answer wakes the loop.
void pick_file(const std::vector<std::string>& extensions);
std::optional<FileAnswer> take_picked_file();

}  // namespace madang::platform
