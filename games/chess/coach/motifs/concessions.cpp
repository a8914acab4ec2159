#include "games/chess/coach/motifs/concessions.hpp"

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/motifs/traits.hpp"

namespace madang::chess {

std::vector<Sighting> find_concessions(const Sequence& line, Move instead) {
    const Move move = line.move(0);
    if (move.is_null() || instead.is_null()) return {};
    const Board& board = line.before(0);
    const Man mover = line.mover(0);
    const Man king = king_of(line.after(0), line.side());
    std::vector<Sighting> found;
    // In the centre it is the f-pawn that covers the king.
    const bool castled = file_of(king.square) < 3 || file_of(king.square) > 4 ||
                         (file_of(move.from()) == 5 && !line.captures(0));
    if (contains(shelter_of(board, line.side()), move.from()) && instead.from() != move.from() &&
        castled && can_attack_a_king(board, line.foe()) &&
        (move.to() != move.from() + pawn_step(line.side()) || advance_of(mover) > 2 ||
         file_of(move.from()) % 7 != 0)) {
        found.push_back({Motif::KingShelter, 0, mover, king});
    }
    if (loses_castling(line, 0) && instead.from() != move.from()) {
        found.push_back({Motif::Castling, 0, mover});
    }
    if (const auto swap = trade(line, 0); swap && instead.to() != move.to()) found.push_back(*swap);
    if (king_progress(line, 0) < 0 && !line.start().in_check()) {
        found.push_back({Motif::KingActivity, 0, mover});
    }
    const Bitboard minors = board.pieces(PieceType::Knight) | board.pieces(PieceType::Bishop);
    const Bitboard at_home = minors & board.pieces(line.side()) & back_rank(line.side());
    const auto takes_the_centre = [&](Move each) {
        return phase_of(line.start()) == Phase::Opening && contains(kCentre, each.to()) &&
               type_of(board.at(each.from())) == PieceType::Pawn;
    };
    const bool on_a_wing =
        mover.type() == PieceType::Pawn && (file_of(mover.square) < 2 || file_of(mover.square) > 5);
    if ((develops(line.start(), instead) || (on_a_wing && takes_the_centre(instead))) &&
        !develops(line.start(), move) && at_home != 0 && !line.captures(0) &&
        !line.start().in_check() && !is_in_danger(board, move.from())) {
        const Square idle = contains(at_home, instead.from()) ? instead.from() : lowest(at_home);
        found.push_back({Motif::Development, 0, mover, Man::at(board, idle)});
    }
    return found;
}

}  // namespace madang::chess
