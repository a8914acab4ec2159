#include "games/chess/openings/repertoire/coverage.hpp"

namespace madang::chess {
namespace {

// Past a rarer position, the lines are trusted if they go on at all.
constexpr double kRarestFollowed = 0.002;

struct Survey {
    struct Hole {
        std::vector<Move> way;
        double share = 0;
    };

    // False if some replies are not known yet.
    bool follow(const Turn& turn, double share) {
        if (turn.position.turn() == side) return choose(turn, share);
        const int made = turn.position.move_number() - (side == Color::White ? 0 : 1);
        if (made == kCoveredMoves) return true;
        const bool is_over = outcome_on_board(turn.position).has_value();
        if (is_over || share < kRarestFollowed) {
            for (int move = made + 1; move <= kCoveredMoves; ++move)
                ready[move] += is_over || !lines.at(turn.position).empty() ? share : 0;
            return true;
        }
        const Exploration* people = replies(turn);
        return people != nullptr && std::ranges::all_of(people->moves, [&](const MoveTally& reply) {
                   return play(turn, reply.move, share * reply.share);
               });
    }

    bool choose(const Turn& turn, double share) {
        const std::vector<PreparedMove> prepared = lines.choices_at(turn.position);
        if (prepared.empty() && !outcome_on_board(turn.position))
            holes.try_emplace(turn.position.key(), Hole{way}).first->second.share += share;
        if (!prepared.empty()) ready[turn.position.move_number()] += share;
        return std::ranges::all_of(prepared, [&](const PreparedMove& mine) {
            return play(turn, mine.move, share / static_cast<double>(prepared.size()));
        });
    }

    bool play(Turn turn, Move move, double share) {
        turn.play(move);
        way.push_back(move);
        const bool known = follow(turn, share);
        way.pop_back();
        return known;
    }

    const Repertoire& lines;
    Color side;
    const Replies& replies;
    std::array<double, kCoveredMoves + 1> ready{};  // By the number of the move.
    std::vector<Move> way{};
    std::map<Key, Hole> holes{};
};

}  // namespace

std::optional<Coverage> find_coverage(const Repertoire& lines, Color side, const Replies& replies) {
    Survey survey{lines, side, replies};
    if (!survey.follow(Turn(), 1)) return std::nullopt;
    Coverage coverage;
    while (coverage.moves < kCoveredMoves && survey.ready[coverage.moves + 1] >= 0.5)
        ++coverage.moves;
    coverage.ready = survey.ready[coverage.moves];
    const auto widest = std::ranges::max_element(
        survey.holes, {}, [](const auto& entry) { return entry.second.share; });
    if (widest == survey.holes.end()) return coverage;
    coverage.gap.emplace();
    for (const Move move : widest->second.way) coverage.gap->play(move);
    coverage.gap_share = widest->second.share;
    return coverage;
}

}  // namespace madang::chess
