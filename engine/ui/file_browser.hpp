// Open and Save inside the window: a folder's files, and a field for a name or a whole path.
// Games call ask_for_file() instead.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/ui/dialog.hpp"
#include "engine/ui/file_dialog.hpp"
#include "engine/ui/text_field.hpp"

namespace madang {

class FileBrowser final : public Dialog {
public:
    // With `chosen`, it goes on as if that path had just been typed.
    FileBrowser(Context& context, FileRequest request, const std::filesystem::path& chosen = {});

private:
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    DialogContent content() override;
    bool on_key(const KeyPress& press) override;

    void draw_place(Ui& ui, Rect row);
    void draw_entries(Ui& ui, Rect area);
    void draw_name(Ui& ui, Rect& flow);

    void enter(const std::filesystem::path& folder);
    void list_other_drives();
    void pick(const Entry& entry);
    void submit();
    void save_as(std::filesystem::path path);
    void append(const std::filesystem::path& path, const std::string& encoding);
    void write(const std::filesystem::path& path);
    void finish(const std::filesystem::path& path);

    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    ListView list_;
    TextField name_;
    std::string problem_;
    Job adding_;
};

}  // namespace madang
