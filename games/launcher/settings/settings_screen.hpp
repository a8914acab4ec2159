// Every change applies, and is saved, at once.
#pragma once

#include "engine/ui/screen.hpp"
#include "engine/ui/scroll_view.hpp"
#include "engine/ui/widgets.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::launcher {

class SettingsScreen final : public Screen {
public:
    SettingsScreen(Context& context, const GameModules& games);

    [[nodiscard]] std::string title() const override { return tr({"Settings", "설정"}); }

private:
    void draw(Ui& ui) override;
    bool on_key(const KeyPress& press) override;
    void on_drop(const std::string& path) override;

    void draw_general(Ui& ui, Rect& flow);
    void draw_saved_data(Ui& ui, Rect& flow);

    template <class Value>
    void change(Value Settings::* member, Value value);
    void import_data();

    struct GameSection {
        Phrase title;
        Body rows;
    };

    // Made once, because a game's rows may hold state, such as a text field's caret.
    std::vector<GameSection> game_sections_;
    ScrollView scroll_;
};

}  // namespace madang::launcher
