// The question before saving over a file that could hold one more: add to it, or replace it.
#pragma once

#include <filesystem>

#include "engine/ui/dialog.hpp"

namespace madang {

class AppendDialog final : public Dialog {
public:
    struct Actions {
        Action on_added;
        Action on_replace;
    };

    AppendDialog(Context& context, std::filesystem::path path, std::string text, Actions actions);

private:
    DialogContent content() override;
    void append(const std::string& encoding);

    std::filesystem::path path_;
    std::string text_;
    Actions actions_;
    std::string problem_;
    Job job_;
};

}  // namespace madang
