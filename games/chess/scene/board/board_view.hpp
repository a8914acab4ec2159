// The chessboard that playing, analysing and editing share. It is told what to show and reports
// what the player asks for; it changes no game. A click, a drag and the keyboard's cursor all come
// down to touching one square and then another.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/ui/ui.hpp"
#include "games/chess/rules/refusal.hpp"
#include "games/chess/scene/board/piece_layer.hpp"
#include "games/chess/scene/board/premove.hpp"
#include "games/chess/scene/board/sketch.hpp"

namespace madang::chess {

// Whose pieces can be picked up. One side alone can premove while it waits for its turn.
enum class Movable : std::uint8_t { Nobody, White, Black, SideToMove };

class BoardView {
public:
    struct Actions {
        std::function<void(Move)> on_move;  // Always legal in the position shown.
        std::function<void(const Board&)> on_edit;
        std::function<void(int moves)> on_step;  // The wheel; negative is back.
        std::function<void()> on_locked;         // A piece was touched while nobody may move.
        // Why a move cannot be made. By default that is a toast.
        std::function<void(std::string)> on_refused;
    };

    // A board with rules of the caller's own, on which White moves.
    struct FreePlay {
        Bitboard stars = 0;
        std::function<Bitboard(Square from)> targets;
        // Asked of any two squares.
        std::function<tl::expected<Move, Refusal>(Square from, Square to)> find_move;
    };

    BoardView(Context& context, Actions actions);

    // Call one of these before each draw. `last` is `Move{}` at the start of a game.
    void show(const Position& position, Move last, Movable movable);
    void show(const Board& board, Move last, Movable movable, FreePlay rules);
    // Any piece goes anywhere, and off the board or a right click removes it. With a brush, a click
    // puts down that piece instead; Piece::None erases.
    void show_for_editing(const Board& board, std::optional<Piece> brush);
    // The caller's arrows and circles, beside the player's own.
    void set_shapes(std::vector<Shape> shapes) { shapes_ = std::move(shapes); }

    // The largest board that fits in the middle of `area`. Its control is "board".
    void draw(Ui& ui, Rect area);
    // Where it was last drawn.
    [[nodiscard]] const BoardGrid& grid() const { return grid_; }
    // The keyboard's cursor starts at that side's king's pawn.
    void set_bottom(Color color);
    [[nodiscard]] const Board& pieces() const { return pieces_.board(); }
    void flip() { grid_.bottom = opposite(grid_.bottom); }

    // Plays a typed move. If it cannot, it says why and returns false.
    bool submit(std::string_view text);
    // The premove if it is legal in `position`; either way it is used up.
    std::optional<Move> take_premove(const Position& position);
    [[nodiscard]] bool has_premove() const { return premove_.has_value(); }
    // Lets go of the piece in hand and the premove. False if there was neither.
    bool cancel();

private:
    struct Drag {
        Vec2 start;
        bool was_selected = false;
        bool moving = false;
    };

    [[nodiscard]] bool premoving() const;
    [[nodiscard]] bool can_lift(Square square) const;
    [[nodiscard]] Bitboard targets() const;
    [[nodiscard]] std::optional<Square> lifted() const;
    void set_pieces(const Board& board);

    void on_pointer(const Pointer& pointer);
    void on_right_button(const Pointer& pointer);
    void on_wheel(float steps);
    bool on_key(const KeyPress& press);
    void press_square(Square square);
    void drop(Vec2 point);

    // Returns whether the piece on the square was picked up.
    bool touch(Square square);
    void carry(Square from, Square to);
    void attempt(Square from, Square to, PieceType promotion = PieceType::None);
    bool submit_freely(std::string_view text);
    void refuse(std::string reason, Square culprit);
    void edit(Square square, Piece piece, std::optional<Square> emptied = std::nullopt);

    // What is drawn: board_view_drawing.cpp.
    // As the controls "square.a1" to "square.h8", which only a screen reader meets.
    void describe_squares(Ui& ui);
    void draw_marks(Ui& ui, bool hovered) const;
    void draw_overlays(Ui& ui, bool show_cursor) const;

    Context& context_;
    Actions actions_;
    BoardGrid grid_;
    PieceLayer pieces_;
    Sketch sketch_;
    std::vector<Shape> shapes_;

    Position position_;
    Move last_{};
    Movable movable_ = Movable::Nobody;
    bool editing_ = false;
    std::optional<FreePlay> free_play_;
    std::optional<Piece> brush_;

    std::optional<Square> selected_;
    std::optional<Drag> drag_;
    std::optional<Square> dropped_from_;
    std::optional<Premove> premove_;
    Square cursor_ = Square::E2;
    float wheel_ = 0;
};

// At the pointer; above a finger, which would hide it.
void draw_carried_piece(Ui& ui, Piece piece, float square_size);

// The sound of `move` being played in `before`.
void play_move_sound(Context& context, const Position& before, Move move);

}  // namespace madang::chess
