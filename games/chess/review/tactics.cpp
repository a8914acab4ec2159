#include "games/chess/review/tactics.hpp"

#include <algorithm>

#include "games/chess/ai/search/exchange.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// The far end of an engine's line is guesswork, and too long for a sentence.
constexpr std::size_t kLongestProof = 7;
constexpr std::size_t kLongestProofOfAPawn = 4;
constexpr std::size_t kLongestCheck = 12;
// As players count when they trade: a bishop for a knight is no loss.
constexpr ByType<int> kTradePoints{{1, 3, 3, 5, 9, 0}};

bool can_win_material(const Position& position) {
    return std::ranges::any_of(legal_moves(position, MoveSet::Noisy),
                               [&](Move move) { return ai::exchange_wins(position, move, 1); });
}

bool at_rest(const Position& position, std::span<const Move> rest) {
    if (position.in_check()) return false;
    return rest.empty() ? !can_win_material(position) : !ai::is_noisy(position, rest.front());
}

Haul compare(const Board& before, const Board& after, Color side) {
    const auto lead = [side](const Board& board, PieceType type) {
        return board.count(side, type) - board.count(opposite(side), type);
    };
    ByType<int> change{};
    for (const PieceType type : kPieceTypes) change[type] = lead(after, type) - lead(before, type);
    while (change[PieceType::Knight] * change[PieceType::Bishop] < 0) {
        const int step = change[PieceType::Knight] > 0 ? 1 : -1;
        change[PieceType::Knight] -= step;
        change[PieceType::Bishop] += step;
    }
    Haul haul;
    for (const PieceType type : kPieceTypes) {
        haul.points += change[type] * kTradePoints[type];
        std::vector<PieceType>& list = change[type] > 0 ? haul.won : haul.lost;
        list.insert(list.begin(), static_cast<std::size_t>(std::abs(change[type])), type);
    }
    return haul;
}

// The haul at each point where the line comes to rest.
std::vector<Haul> resting_points(const Position& start, std::span<const Move> line) {
    std::vector<Haul> hauls;
    Position position = start;
    std::size_t last_noisy = 0;
    bool promotion = false;
    for (std::size_t ply = 0; ply < std::min(line.size(), kLongestCheck); ++ply) {
        if (!line[ply].is_null() && ai::is_noisy(position, line[ply])) last_noisy = ply + 1;
        promotion = promotion || line[ply].kind() == MoveKind::Promotion;
        position = position.after(line[ply]);
        if (!at_rest(position, line.subspan(ply + 1))) continue;
        hauls.push_back(compare(start.board(), position.board(), start.turn()));
        hauls.back().plies = last_noisy;
        hauls.back().promotion = promotion;
    }
    return hauls;
}

}  // namespace

Haul haul_of(const Position& start, std::span<const Move> line) {
    const std::vector<Haul> hauls = resting_points(start, line);
    Haul largest;
    for (auto haul = hauls.begin(); haul != hauls.end() && haul->plies <= kLongestProof; ++haul) {
        const bool kept = std::all_of(haul, hauls.end(), [&](const Haul& later) {
            return haul->points > 0 ? later.points >= haul->points : later.points <= haul->points;
        });
        // One more pawn is not worth a long line.
        const int margin = largest.points == 0 && haul->plies <= kLongestProofOfAPawn ? 0 : 1;
        if (kept && std::abs(haul->points) > std::abs(largest.points) + margin) largest = *haul;
    }
    return largest;
}

bool is_fork(const Position& start, std::span<const Move> line) {
    if (line.size() < 3 || line[0].is_null() || line[2].from() != line[0].to()) return false;
    const Board board = start.after(line[0]).board();
    const Square post = line[0].to();
    const Piece forker = board.at(post);
    const Color enemy = opposite(start.turn());
    if (forker == Piece::None) return false;
    Bitboard targets = 0;
    for (const Square square :
         Squares(attacks(forker, post, board.occupied()) & board.pieces(enemy))) {
        const PieceType type = type_of(board.at(square));
        const bool loose = type != PieceType::Pawn && board.attackers(square, enemy) == 0;
        if (type == PieceType::King || loose ||
            kTradePoints[type] > kTradePoints[type_of(forker)]) {
            targets |= bit(square);
        }
    }
    const bool still_there = line[1].from() != line[2].to();
    return more_than_one(targets) && contains(targets, line[2].to()) && still_there;
}

}  // namespace madang::chess
