// The pieces on the board. It changes at once; the picture slides and fades to catch up.
#pragma once

#include <vector>

#include "engine/ui/ui.hpp"
#include "games/chess/rules/board.hpp"
#include "games/chess/scene/board/board_grid.hpp"

namespace madang::chess {

// Motion comes from comparing two boards, so castling, en passant, undo and a jump through the move
// list need no code of their own.
struct Slide {
    Square from;
    Square to;

    bool operator==(const Slide&) const = default;
};

struct BoardChange {
    std::vector<Slide> slides;
    Bitboard vanished = 0;  // Squares of the old board.
    Bitboard appeared = 0;  // Squares of the new board.
};

BoardChange compare_boards(const Board& before, const Board& after);

inline constexpr Duration kSlideTime = 200ms;

class PieceLayer {
public:
    [[nodiscard]] const Board& board() const { return board_; }

    // The piece on `dropped` was carried to its place by hand, so it does not slide.
    void change_to(const Board& board, Instant now, std::optional<Square> dropped);
    void shake(Square square, Instant now);
    // The piece on `lifted` is in the player's hand and leaves a ghost.
    void draw(Ui& ui, const BoardGrid& grid, std::optional<Square> lifted) const;

private:
    Board board_;
    Board before_;
    BoardChange change_;
    Tween motion_;
    Square shaken_ = Square::None;
    Tween shake_;
};

}  // namespace madang::chess
