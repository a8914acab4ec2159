#pragma once

#include "engine/ui/screen.hpp"
#include "engine/ui/scroll_view.hpp"

namespace madang::launcher {

// The version, the credits, and every file in assets/notices.
class AboutScreen final : public Screen {
public:
    explicit AboutScreen(Context& context);
    // Once a browser has fetched the notices.
    static void open(Context& context);

    [[nodiscard]] std::string title() const override;

private:
    struct Notice {
        std::string title;
        std::string text;
    };

    void draw(Ui& ui) override;
    bool on_key(const KeyPress& press) override { return scroll_.handle(press); }
    void draw_credits(Ui& ui, Rect& flow);

    std::vector<Notice> notices_;
    ScrollView scroll_;
};

}  // namespace madang::launcher
