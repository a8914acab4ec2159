#include "games/chess/scene/board/piece_layer.hpp"

#include <limits>
#include <utility>

#include "games/chess/scene/board/board_art.hpp"

namespace madang::chess {
namespace {

Square nearest(Bitboard candidates, Square target) {
    Square best = Square::None;
    int best_distance = std::numeric_limits<int>::max();
    for (const Square square : Squares(candidates)) {
        const int files = file_of(square) - file_of(target);
        const int ranks = rank_of(square) - rank_of(target);
        if (const int distance = (files * files) + (ranks * ranks); distance < best_distance) {
            best = square;
            best_distance = distance;
        }
    }
    return best;
}

Bitboard same_pieces(const Board& before, Piece piece, Square /*to*/) {
    return before.pieces(color_of(piece), type_of(piece));
}

// The pawn that became this piece or, going back, the piece that this pawn had become.
Bitboard promotion_partners(const Board& before, Piece piece, Square to) {
    const Color color = color_of(piece);
    const Bitboard last_rank = back_rank(opposite(color));
    if (type_of(piece) == PieceType::Pawn) {
        return king_attacks(to) & last_rank & before.pieces(color);
    }
    return contains(last_rank, to) ? king_attacks(to) & before.pieces(color, PieceType::Pawn) : 0;
}

constexpr float kGhostOpacity = 0.3F;

void draw_faded(Ui& ui, Piece piece, Rect rect, float opacity) {
    const auto fade = ui.canvas.faded(opacity);
    draw_piece(ui, piece, rect);
}

}  // namespace

BoardChange compare_boards(const Board& before, const Board& after) {
    BoardChange change;
    for (const Square square : Squares(before.occupied() | after.occupied())) {
        if (before.at(square) == after.at(square)) continue;
        change.vanished |= bit(square) & before.occupied();
        change.appeared |= bit(square) & after.occupied();
    }
    for (const auto sources : {same_pieces, promotion_partners}) {
        for (const Square to : Squares(change.appeared)) {
            const Square from = nearest(change.vanished & sources(before, after.at(to), to), to);
            if (from == Square::None) continue;
            change.slides.push_back({from, to});
            change.vanished ^= bit(from);
            change.appeared ^= bit(to);
        }
    }
    return change;
}

void PieceLayer::change_to(const Board& board, Instant now, std::optional<Square> dropped) {
    if (board == board_) return;
    before_ = std::exchange(board_, board);
    if (before_.occupied() == 0) before_ = board;
    change_ = compare_boards(before_, board_);
    std::erase_if(change_.slides, [&](Slide slide) { return slide.from == dropped; });
    const bool moves = !change_.slides.empty() || (change_.vanished | change_.appeared) != 0;
    motion_ = moves ? Tween{now, kSlideTime} : Tween{};
}

void PieceLayer::shake(Square square, Instant now) {
    shaken_ = square;
    shake_ = {now, 500ms};
}

void PieceLayer::draw(Ui& ui, const BoardGrid& grid, std::optional<Square> lifted) const {
    const float t = ease::in_out_cubic(ui.progress(motion_));
    Bitboard resting = board_.occupied();
    for (const Slide slide : change_.slides) {
        if (t < 1 && slide.to != lifted) resting &= ~bit(slide.to);
    }

    for (const Square square : Squares(t < 1 ? change_.vanished : 0)) {
        draw_faded(ui, before_.at(square), grid.rect(square), 1 - t);
    }
    for (const Square square : Squares(resting)) {
        const float swing = square == shaken_ ? ease::shake(ui.progress(shake_)) : 0;
        const auto shift = ui.canvas.moved({ui.canvas.snap(swing * grid.square_size() / 14), 0});
        const float opacity = contains(change_.appeared, square) ? t : 1;
        draw_faded(ui, board_.at(square), grid.rect(square),
                   square == lifted ? kGhostOpacity : opacity);
    }
    for (const Slide slide : change_.slides) {
        if (contains(resting, slide.to)) continue;
        const Rect home = grid.rect(slide.to);
        const Vec2 away = (grid.rect(slide.from).origin() - home.origin()) * (1 - t);
        const auto shift = ui.canvas.moved({ui.canvas.snap(away.x), ui.canvas.snap(away.y)});
        draw_piece(ui, board_.at(slide.to), home);
    }
}

}  // namespace madang::chess
