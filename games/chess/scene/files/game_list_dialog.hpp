// The searchable list of a file's games, with the progress of reading it.
#pragma once

#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "games/chess/scene/files/game_collection.hpp"

namespace madang::chess {

class GameListDialog final : public Dialog {
public:
    struct Actions {
        std::function<void(const ListedGame&)> on_open;
        Action on_dismiss;
        std::function<void(const StrayBytes&)> on_encoding;
        Action on_review_all;
        bool stays_open = false;
    };

    GameListDialog(Context& context, std::shared_ptr<GameCollection> games, Actions actions);

private:
    DialogContent content() override;
    bool on_key(const KeyPress& press) override;

    void draw_search(Ui& ui, Rect row);
    void draw_stray_notice(Ui& ui, Rect row);
    void draw_list(Ui& ui, Rect area);
    void draw_row(Ui& ui, Rect row, std::size_t index) const;
    [[nodiscard]] std::string summary() const;
    void search(bool only_bad);
    void open(int row);

    std::shared_ptr<GameCollection> games_;
    Actions actions_;
    TextField search_;
    ListView list_;
};

}  // namespace madang::chess
