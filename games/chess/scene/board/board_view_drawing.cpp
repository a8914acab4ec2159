#include "games/chess/notation/symbols.hpp"
#include "games/chess/scene/board/board_view.hpp"
#include "games/chess/text/spoken.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {

void BoardView::draw(Ui& ui, Rect area) {
    // Whole pixels, so that all the squares are equal and each piece is rasterised once.
    const float pixel = ui.canvas.pixel();
    const float side = 8 * pixel * std::floor((std::min(area.w, area.h) / (8 * pixel)) + 0.001F);
    const Rect centred = area.centered(side, side);
    grid_.area = {ui.canvas.snap(centred.x), ui.canvas.snap(centred.y), side, side};
    ui.keep_clear(grid_.area);

    const std::optional<Square> under = grid_.square_at(ui.pointer());
    const bool grabs = under && (brush_ || can_lift(*under) || contains(targets(), *under));
    const ControlState state =
        ui.control({.id = "board",
                    .rect = grid_.area,
                    .radius = 0,
                    .cursor = grabs || lifted() ? Cursor::Hand : Cursor::Arrow,
                    .on_pointer = [this](const Pointer& pointer) { on_pointer(pointer); },
                    .on_wheel = [this](float steps) { on_wheel(steps); },
                    .on_key = [this](const KeyPress& press) { return on_key(press); },
                    .drags_with_right = true,
                    .spoken = {.role = Role::Area,
                               .name = ui.tr({"Chessboard", "체스판"}),
                               .cursor = "square." + square_name(cursor_)}});
    if (ui.listening()) describe_squares(ui);
    const auto squares_say_it = ui.canvas.read_as({}, {});

    draw_squares(ui, grid_);
    draw_marks(ui, state.hovered && !state.ring);
    draw_coordinates(ui, grid_);
    for (const Square star : Squares(free_play_ ? free_play_->stars : 0))
        ui.canvas.sprite("chess/star", grid_.rect(star));
    pieces_.draw(ui, grid_, lifted());
    draw_overlays(ui, state.ring);
}

void BoardView::describe_squares(Ui& ui) {
    const Bitboard reachable = targets();
    for (int place = 0; place < 64; ++place) {
        const Square square = grid_.square_at(place % 8, place / 8);
        Spoken spoken{.name = spoken_square(pieces_.board(), square, ui.language())};
        if (free_play_ && contains(free_play_->stars, square)) {
            spoken.name = ui.tr({"{}, star", "{}, 별"}, square_name(square));
        }
        if (square == selected_) spoken.value = ui.tr({"picked up", "선택됨"});
        if (contains(reachable, square)) spoken.value = ui.tr({"can move here", "둘 수 있는 칸"});
        ui.control({.id = "square." + square_name(square),
                    .rect = grid_.rect(square),
                    .focus = Focus::Never,
                    .on_press = [this, square] { press_square(square); },
                    .on_reach = [this, square] { cursor_ = square; },
                    .intangible = true,
                    .spoken = std::move(spoken)});
    }
}

void BoardView::draw_marks(Ui& ui, bool hovered) const {
    Canvas& canvas = ui.canvas;
    if (!last_.is_null()) {
        canvas.fill(grid_.rect(last_.from()), kLastMovePaint);
        // In Chess960 a castling king may stay where it is; then its rook's square is marked.
        const bool stayed = last_.destination() == last_.from();
        canvas.fill(grid_.rect(stayed ? last_.to() : last_.destination()), kLastMovePaint);
    }
    if (premove_) {
        canvas.fill(grid_.rect(premove_->from), kBlueMark.faded(0.4F));
        canvas.fill(grid_.rect(premove_->to), kBlueMark.faded(0.4F));
    }
    if (!editing_ && position_.in_check()) {
        draw_check(canvas, grid_.rect(position_.board().king(position_.turn())));
    }
    if (!selected_) return;
    const Paint paint = premoving() ? kBlueMark : kGreenMark;
    canvas.fill(grid_.rect(*selected_), paint.faded(0.5F));
    for (const Square target : Squares(targets())) {
        const Rect rect = grid_.rect(target);
        if (hovered && rect.contains(ui.pointer())) {
            canvas.fill(rect, paint.faded(0.35F));
        } else {
            draw_target(canvas, rect, pieces_.board().at(target) != Piece::None, paint);
        }
    }
}

void BoardView::draw_overlays(Ui& ui, bool show_cursor) const {
    for (const Shape& shape : shapes_) draw_shape(ui.canvas, grid_, shape);
    sketch_.draw(ui.canvas, grid_);
    if (show_cursor) {
        ui.canvas.outline(grid_.rect(cursor_), kWhite, 4, 5);
        ui.canvas.outline(grid_.rect(cursor_), kBlueMark, 4, 3);
    }
    if (const auto square = lifted()) {
        // The finger hides its square, so a disc that shows around it marks the place.
        if (const auto under = grid_.square_at(ui.pointer()); under && ui.touch()) {
            ui.canvas.circle(grid_.rect(*under).center(), grid_.square_size(), kBlack.faded(0.2F));
        }
        draw_carried_piece(ui, pieces_.board().at(*square), grid_.square_size());
    }
}

void draw_carried_piece(Ui& ui, Piece piece, float square_size) {
    const float size = ui.touch() ? 1.5F * square_size : square_size;
    const Vec2 center = ui.pointer() - Vec2{0, ui.touch() ? size * 0.75F : 0};
    draw_piece(ui, piece, Rect::around(center, size, size));
}

}  // namespace madang::chess
