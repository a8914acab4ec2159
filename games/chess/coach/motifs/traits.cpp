#include "games/chess/coach/motifs/traits.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/sight.hpp"

namespace madang::chess {
namespace {

bool is_minor(Man man) {
    return man.type() == PieceType::Knight || man.type() == PieceType::Bishop;
}

// Steps from the king to the nearest pawn that matters: a passed one, or any of the enemy's.
int king_errand(const Board& board, Color side) {
    int nearest = 8;
    const Bitboard pawns =
        board.pieces(opposite(side), PieceType::Pawn) | passed_pawns(board, side);
    for (const Square pawn : Squares(pawns))
        nearest = std::min(nearest, distance(board.king(side), pawn));
    return nearest;
}

int steps_to_centre(Square square) {
    int steps = 8;
    for (const Square middle : Squares(kCentre)) steps = std::min(steps, distance(square, middle));
    return steps;
}

}  // namespace

Man king_of(const Board& board, Color side) {
    return Man::at(board, board.king(side));
}

int advance_of(Man man) {
    return relative_rank(color_of(man.piece), rank_of(man.square));
}

bool can_attack_a_king(const Board& board, Color side) {
    return board.count(side, PieceType::Queen) > 0 &&
           count(board.pieces(side) & ~board.pieces(PieceType::Pawn)) >= 3;
}

bool has_only_pawns(const Board& board) {
    return board.occupied() == (board.pieces(PieceType::Pawn) | board.pieces(PieceType::King));
}

bool develops(const Position& position, Move move) {
    const Man man = Man::at(position.board(), move.from());
    return position.move_number() <= 15 && phase_of(position) != Phase::Endgame &&
           (move.kind() == MoveKind::Castling || (is_minor(man) && advance_of(man) == 0));
}

bool stays(const Sequence& line, std::size_t ply) {
    return !line.answers(ply + 1);
}

const Board& settled_after(const Sequence& line, std::size_t ply) {
    while (line.answers(ply + 1)) ++ply;
    return line.after(ply);
}

bool loses_castling(const Sequence& line, std::size_t ply) {
    const Color side = line.position(ply).turn();
    return line.mover(ply).type() == PieceType::King &&
           line.move(ply).kind() != MoveKind::Castling &&
           (line.position(ply).castling_rooks() & back_rank(side)) != 0 &&
           phase_of(line.position(ply)) != Phase::Endgame;
}

int king_progress(const Sequence& line, std::size_t ply) {
    if (line.mover(ply).type() != PieceType::King ||
        phase_of(line.position(ply)) != Phase::Endgame ||
        line.before(ply).pieces(PieceType::Queen) != 0 || line.captures(ply)) {
        return 0;
    }
    const Move move = line.move(ply);
    return steps_to_centre(move.from()) - steps_to_centre(move.destination()) +
           king_errand(line.before(ply), line.side()) - king_errand(line.after(ply), line.side());
}

std::optional<Sighting> trade(const Sequence& line, std::size_t ply) {
    const Man ours = line.mover(ply);
    const bool queens = ours.type() == PieceType::Queen;
    // It may be left to the other side to begin it.
    const bool compels = !line.captures(ply) && line.answers(ply + 2);
    const Man theirs = compels ? line.taken(ply + 2) : line.taken(ply);
    const Board& left = settled_after(line, ply);
    const bool only_pawns = has_only_pawns(left);
    if (ply > ((queens || only_pawns) && line.checks(0) ? 2 : 0) || !theirs ||
        theirs.type() == PieceType::Pawn || stays(line, ply) ||
        worth(theirs.type()) != worth(ours.type())) {
        return std::nullopt;
    }
    const bool behind = material_lead(left, line.side()) < 0;
    return Sighting{.motif = Motif::Trade,
                    .ply = ply,
                    .actor = ours,
                    .target = theirs,
                    .nuance = only_pawns ? Nuance::PawnEnding
                              : behind   ? Nuance::Behind
                                         : Nuance::None};
}

}  // namespace madang::chess
