#include "games/chess/scene/editor/material_table.hpp"

#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr float kRowHeight = 22;

void draw_pair(Ui& ui, Rect row, std::string_view label, double points, TextStyle style) {
    style.fit = Fit::Shrink;
    const Rect figure = row.cut_right(3 * style.size);
    ui.canvas.text(row, label, style);
    style.align = Align::Right;
    style.tabular = true;
    ui.canvas.text(figure, format_score(points), style);
}

// Returns the bottom of what it drew.
float draw_side(Ui& ui, Rect column, const Board& board, Color color, SortOrder order) {
    const std::vector<ScoredPiece> pieces = pieces_by_value(board, color, order);
    draw_pair(ui, column.cut_top(24), color_name(color, ui.language()), score(board, color),
              {.size = 16, .weight = Weight::Bold});
    ui.canvas.text(column.cut_top(20, 4), ui.tr({"{} [piece|pieces]", "기물 {}개"}, pieces.size()),
                   {.size = 13, .color = ui.theme.soft_ink});
    // Pieces of one value are of one type, so each run of equal values is a row.
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto last = std::ranges::find_if(first, pieces.end(), [&](const ScoredPiece& piece) {
            return piece.points != first->points;
        });
        const auto number = last - first;
        const std::string name = first->points == kDoubledPawnPoints
                                     ? ui.tr({"doubled", "겹친 폰"})
                                     : piece_name(first->type, ui.language());
        draw_pair(ui, column.cut_top(kRowHeight), fmt::format("{} × {}", number, name),
                  static_cast<double>(number) * first->points, {.size = 14});
        first = last;
    }
    return column.y;
}

}  // namespace

void draw_material_table(Ui& ui, Rect& flow, const Board& board, SortOrder order) {
    const float white = draw_side(ui, flow.column(0, 2, 24), board, Color::White, order);
    const float black = draw_side(ui, flow.column(1, 2, 24), board, Color::Black, order);
    flow.cut_top(std::max(white, black) - flow.y);
}

}  // namespace madang::chess
