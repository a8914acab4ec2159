// Open and Save. Where the system has a dialog of its own, this is that one;
// everywhere else, and whenever that one fails, a small browser inside the window. A page
// downloads what is saved.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/app/context.hpp"

namespace madang {

struct FileRequest {
    struct Document {
        // Its extension is added to a chosen name that has none of `extensions`.
        std::string name;
        std::string content;
        // Too large to hold: only its place is chosen, and on_done writes it.
        bool written_later = false;
        // One of many that a file can hold, so adding to a file is offered before replacing it.
        bool can_be_added = false;
    };

    std::string title;
    std::filesystem::path folder = ".";
    // Of the files to list, in lower case: ".pgn".
    std::vector<std::string> extensions;
    // Written atomically, after asking if that replaces a file. Without one, the dialog opens.
    std::optional<Document> to_save;
    // The file that was chosen, or written. Not called when the player cancels.
    std::function<void(const std::filesystem::path&)> on_done;

    [[nodiscard]] bool lists(const std::filesystem::path& path) const;
    [[nodiscard]] bool can_add_to(const std::filesystem::path& path) const;
};

// What shows the system's dialog, if anything does.
std::optional<std::filesystem::path> system_file_dialog();

void ask_for_file(Context& context, FileRequest request,
                  const std::optional<std::filesystem::path>& program = system_file_dialog());

}  // namespace madang
