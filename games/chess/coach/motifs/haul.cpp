#include "games/chess/coach/motifs/haul.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/engines/builtin/search/exchange.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

// The far end of an engine's line is guesswork, and too long to follow.
constexpr std::size_t kLongestProof = 13;
constexpr std::size_t kLongestCheck = 14;
constexpr std::size_t kPliesToWinItBack = 5;
constexpr int kDeepestEvasion = -4;
constexpr int kDeepestCapture = -8;

bool is_loud(const Sequence& line, std::size_t ply) {
    return line.captures(ply) || line.promotes(ply);
}

// After so many plies.
bool at_rest(const Sequence& line, std::size_t plies) {
    const Position& position = line.position(plies);
    if (position.in_check()) return false;
    if (plies < line.size()) return !is_loud(line, plies);
    return std::ranges::none_of(legal_moves(position, MoveSet::Noisy),
                                [&](Move move) { return exchange_wins(position, move, 1); });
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
        haul.points += change[type] * worth(type);
        std::vector<PieceType>& list = change[type] > 0 ? haul.won : haul.lost;
        list.insert(list.begin(), static_cast<std::size_t>(std::abs(change[type])), type);
    }
    // Two pieces are better than a rook and a pawn, though they count the same.
    if (haul.points == 0 && haul.lost == std::vector{PieceType::Rook, PieceType::Pawn} &&
        haul.won.size() == 2)
        haul.points = 1;
    // And nobody has won anything who gives the queen for two rooks.
    if (haul.lost == std::vector{PieceType::Queen} &&
        haul.won == std::vector{PieceType::Rook, PieceType::Rook})
        haul.points = 0;
    return haul;
}

// A pawn picked up later does not undo the win of a queen.
bool is_kept(const Sequence& line, std::size_t plies, Color side, int gain) {
    const int least = material_lead(line.before(plies), side) - (gain / 2);
    bool rested = false;
    for (std::size_t later = plies; later <= std::min(line.size(), kLongestCheck); ++later) {
        if (rested && later > plies + kPliesToWinItBack) break;
        if (!at_rest(line, later)) continue;
        if (material_lead(line.before(later), side) < least) return false;
        rested = true;
    }
    // An attack may never come to rest.
    return rested || (line.size() > plies + 2 && material_lead(line.end().board(), side) >= least);
}

}  // namespace

Haul tally(const Sequence& line, const Board& baseline, Color side) {
    Haul haul = compare(baseline, line.end().board(), side);
    haul.plies = line.size();
    for (std::size_t ply = 0; ply < line.size(); ++ply) haul.promotion |= line.promotes(ply);
    return haul;
}

Haul haul_of(const Sequence& line, const Board& baseline, Color side) {
    Haul clearest;
    for (std::size_t ply = 0; ply < std::min(line.size(), kLongestProof); ++ply) {
        if (clearest.points > 0 && ply > clearest.plies + kPliesToWinItBack) break;
        if (ply < clearest.plies || !is_loud(line, ply) || line.answers(ply + 1)) continue;
        // The taker may be taken back only after a trade elsewhere.
        const bool pays_later = line.answers(ply + 2) && line.taken(ply + 3) == line.mover(ply) &&
                                !line.answers(ply + 4);
        Haul haul = tally(line.first(ply + (pays_later ? 4 : 1)), baseline, side);
        // A longer line has to be worth it.
        const int to_beat =
            clearest.points + (clearest.points == 0 || pays_later ? 0 : 1 + (clearest.points / 3));
        const bool more_pawns = clearest.points > 0 && line.taken(ply).type() == PieceType::Pawn;
        if (haul.points <= to_beat || more_pawns || !is_kept(line, haul.plies, side, haul.points))
            continue;
        clearest = std::move(haul);
        // What follows the win of a piece is another story, unless a check leads on to more.
        const bool leads_on = line.checks(ply) &&
                              worth(line.taken(ply + 2).type()) > clearest.points &&
                              !line.answers(ply + 2);
        if (clearest.points >= (ply == 0 ? 2 : 3) && !leads_on) break;
    }
    return clearest;
}

int settled_lead(const Sequence& line, Color side) {
    std::size_t plies = std::min(line.size(), kLongestCheck);
    while (plies > 0 && !at_rest(line, plies)) --plies;
    return material_lead(line.before(plies), side);
}

bool can_hold(const Position& position, int lead, int plies) {
    const int present = material_lead(position.board(), position.turn());
    const bool must_move = plies > 0 || (position.in_check() && plies > kDeepestEvasion);
    if (!must_move && (present >= lead || plies <= kDeepestCapture)) return present >= lead;
    const auto holds = [&](Move move) {
        return !can_hold(position.after(move), 1 - lead, plies - 1);
    };
    const auto gain = [&](Move move) {
        return worth(position.captured_by(move)) + std::max(0, worth(move.promotion()) - 1);
    };
    MoveList loud = legal_moves(position, MoveSet::Noisy);
    std::ranges::sort(loud, std::greater(), gain);
    for (const Move move : loud) {
        const bool enough = present + gain(move) >= lead && exchange_wins(position, move, 0);
        if ((must_move || enough) && holds(move)) return true;
    }
    if (!must_move) return false;
    const MoveList quiet = legal_moves(position, MoveSet::Quiet);
    if (loud.empty() && quiet.empty()) return !position.in_check() && lead <= 0;
    return std::ranges::any_of(quiet, holds);
}

}  // namespace madang::chess
