// Where everything in the move list goes. The main line runs down two columns; comments and
// variations interrupt it, flowing like text and indented by depth.
#pragma once

#include "engine/gfx/canvas.hpp"
#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

inline constexpr float kMoveRow = 30;
inline constexpr TextStyle kNumberText{.size = 14};
inline constexpr TextStyle kVariationText{.size = 13};
inline constexpr TextStyle kCommentText{.size = 13};

struct MoveListItem {
    enum class Kind : std::uint8_t {
        Number,
        Gap,
        MainMove,
        SideMove,
        Comment,
        CommentLine,
        FinalScore
    };

    Kind kind;
    Rect rect;
    std::string text;
    NodeId node = kRootNode;
    int depth = 0;  // How many variations it lies within.
};

struct MoveLayout {
    static constexpr float kIndent = 12;
    static constexpr int kDeepestIndent = 6;

    std::vector<MoveListItem> items;  // From top to bottom.
    float height = 0;
};

MoveLayout lay_out_moves(Canvas& canvas, const GameTree& game, float width,
                         float move_row = kMoveRow);

}  // namespace madang::chess
