// The move list of the analysis board, under the name of the opening. It follows the current move.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/chess/scene/analysis/move_layout.hpp"
#include "games/chess/session/study.hpp"

namespace madang::chess {

class TreeView {
public:
    struct Actions {
        std::function<void(NodeId)> on_pick;
        std::function<void(NodeId, Rect anchor)> on_menu;
    };

    TreeView(const Study& study, Actions actions) : study_(study), actions_(std::move(actions)) {}

    // A move's control is "node.ID".
    void draw(Ui& ui, Rect rect);

private:
    // What the layout was made for.
    struct Basis {
        int revision = -1;
        float width = 0;
        float pixel = 0;
        float row = 0;

        bool operator==(const Basis&) const = default;
    };

    void draw_title(Ui& ui, Rect rect) const;
    void keep_up(Ui& ui, Rect view);
    void draw_item(Ui& ui, const MoveListItem& item, Rect rect) const;
    [[nodiscard]] Spoken spoken(NodeId id, Language language) const;
    void draw_move(Ui& ui, const MoveListItem& item, Rect rect) const;

    const Study& study_;
    Actions actions_;
    ScrollView scroll_;
    MoveLayout layout_;
    Basis basis_;
    std::optional<NodeId> followed_;
};

}  // namespace madang::chess
