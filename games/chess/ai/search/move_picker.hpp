// Hands out the legal moves, likeliest first. It works in stages, because most nodes end after a
// move or two and never need the rest generated.
#pragma once

#include "games/chess/ai/search/history.hpp"

namespace madang::chess::ai {

// From where a piece of the side to move would give check.
inline Bitboard checking_squares(const Position& position, PieceType type) {
    const Color them = opposite(position.turn());
    const Board& board = position.board();
    return attacks(make_piece(them, type), board.king(them), board.occupied());
}

class MovePicker {
public:
    // `hint` and `killer` may be illegal or null.
    MovePicker(const Position& position, History& history, const Sequels& sequels, Move hint,
               Move killer);

    // `Move{}` after the last.
    Move next();

    void skip_quiets() { skip_quiets_ = true; }
    // Leaves only captures and promotions that do not lose material.
    void keep_to_good_captures();

private:
    enum class Stage : std::uint8_t {
        Hint,
        ListNoisy,
        GoodNoisy,
        Killer,
        ListQuiets,
        Quiets,
        BadNoisy,
    };

    struct Rated {
        Move move;
        int rating;
    };

    void list_noisy();
    void list_quiets();
    Move next_good_noisy();
    Move take_best();

    const Position& position_;
    History& history_;
    Sequels sequels_;
    Move hint_;
    Move killer_;
    Stage stage_ = Stage::Hint;
    bool skip_quiets_ = false;
    bool skip_bad_noisy_ = false;
    std::array<Rated, kMaxMoves> waiting_;
    std::size_t waiting_count_ = 0;
    MoveList bad_noisy_;
    std::size_t bad_noisy_given_ = 0;
};

}  // namespace madang::chess::ai
