#include "games/chess/school/walk.hpp"

#include <deque>
#include <set>

namespace madang::chess {
namespace {

// Two pieces and five stars stay well below it.
constexpr std::size_t kMostWalksTried = 200'000;

using WalkKey = std::array<Bitboard, 8>;

WalkKey key_of(const Walk& walk) {
    WalkKey key{walk.stars, walk.board.pieces(Color::Black)};
    for (const PieceType type : kPieceTypes) key[2 + index_of(type)] = walk.board.pieces(type);
    return key;
}

}  // namespace

Bitboard Walk::targets(Square from) const {
    const Piece piece = board.at(from);
    if (!contains(board.pieces(Color::White), from)) return 0;
    const Bitboard reach = attacks(piece, from, board.occupied());
    if (piece != Piece::WhitePawn) return reach & ~board.pieces(Color::White);
    const Bitboard step = forward(Color::White, bit(from)) & ~board.occupied();
    const Bitboard leap = forward(Color::White, step & rank_mask(2)) & ~board.occupied();
    return step | leap | (reach & board.pieces(Color::Black));
}

tl::expected<Move, Refusal> Walk::find_move(Square from, Square to) const {
    using enum Refusal::Kind;
    const Piece piece = board.at(from);
    const bool pawn = piece == Piece::WhitePawn;
    if (contains(targets(from), to)) {
        return pawn && rank_of(to) == 7 ? Move::promoting(from, to, PieceType::Queen)
                                        : Move(from, to);
    }
    Refusal::Kind why = WrongShape;
    if (contains(attacks(piece, from, 0), to)) why = pawn ? PawnDiagonal : Blocked;
    if (pawn && to == from + 8) why = Blocked;
    if (pawn && to == from + 16) why = rank_of(from) == 1 ? Blocked : PawnDoubleStep;
    return tl::unexpected(Refusal{why, from, to, type_of(piece)});
}

Walk Walk::after(Move move) const {
    Walk next{board, stars & ~bit(move.to())};
    next.board.put(move.to(),
                   move.kind() == MoveKind::Promotion ? Piece::WhiteQueen : board.at(move.from()));
    next.board.put(move.from(), Piece::None);
    return next;
}

Move Walk::punishment() const {
    for (const Square square : Squares(board.pieces(Color::White))) {
        const Bitboard takers = board.attackers(square, Color::Black);
        if (takers != 0) return {lowest(takers), square};
    }
    return {};
}

std::optional<std::vector<Move>> Walk::shortest_way() const {
    std::deque<std::pair<Walk, std::vector<Move>>> open{{*this, {}}};
    std::set<WalkKey> seen{key_of(*this)};
    for (; !open.empty() && seen.size() < kMostWalksTried; open.pop_front()) {
        const auto& [walk, way] = open.front();
        if (walk.is_done()) return way;
        for (const Square from : Squares(walk.board.pieces(Color::White))) {
            for (const Square to : Squares(walk.targets(from))) {
                const Move move = *walk.find_move(from, to);
                const Walk next = walk.after(move);
                if (!next.punishment().is_null() || !seen.insert(key_of(next)).second) continue;
                open.emplace_back(next, way).second.push_back(move);
            }
        }
    }
    return std::nullopt;
}

}  // namespace madang::chess
