// The first screen: a card for each game, with where the player stands in it.
#pragma once

#include "engine/game/game_module.hpp"
#include "engine/ui/screen.hpp"

namespace madang::launcher {

// A button in the menu's top corner.
struct MenuLink {
    std::string id;
    Phrase label;
    Action open;
};

class MenuScreen final : public Screen {
public:
    MenuScreen(Context& context, const GameModules& games, std::vector<MenuLink> links);

    void on_show() override;

    // Opens the game or follows the link of this name, if there is one.
    void open(std::string_view name);
    // The name of what was opened last.
    [[nodiscard]] const std::string& opened() const { return opened_; }

private:
    void draw(Ui& ui) override;
    void on_update() override;
    bool on_key(const KeyPress& press) override;
    bool on_shortcut(Shortcut shortcut) override;
    void on_drop(const std::string& path) override;
    void on_back() override {}

    void refresh_statuses();
    void draw_title(Ui& ui, Rect area);
    void draw_links(Ui& ui, Rect area);
    void draw_row(Ui& ui, Rect row, bool featured, float gap);
    void draw_card(Ui& ui, Rect rect, std::size_t index);
    Scene* open_game(std::size_t index);

    const GameModules& games_;
    std::vector<MenuLink> links_;
    std::size_t last_played_ = 0;
    std::string opened_;

    std::vector<CardStatus> statuses_;
    Date statuses_day_;
    Language statuses_language_ = Language::English;
    bool was_covered_ = false;
};

}  // namespace madang::launcher
