#include "games/chess/coach/motifs/puzzle.hpp"

#include <algorithm>

#include "games/chess/coach/motifs/mates.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/coach/motifs/tactics.hpp"
#include "games/chess/engines/builtin/searcher.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestNamedMate = 5;
constexpr int kThreatDepth = 7;
constexpr Score kLeastThreat = 250;
// With more, the solver is winning and not just holding.
constexpr Score kMostHeld = 200;

// Before the last move, one that checks, takes and attacks nothing, and is not forced by a check.
bool has_quiet_move(const Sequence& solution) {
    for (std::size_t ply = 0; ply + 1 < solution.size(); ply += 2) {
        const Board& board = solution.after(ply);
        const Square to = solution.move(ply).destination();
        const Bitboard hit = attacks(board.at(to), to, board.occupied());
        if (!solution.checks(ply) && !solution.captures(ply) && !solution.promotes(ply) &&
            !solution.position(ply).in_check() && (hit & board.pieces(solution.foe())) == 0)
            return true;
    }
    return false;
}

SearchResult glance_at(const Position& position) {
    return Searcher(1).search({.position = position, .limits = {.depth = kThreatDepth}});
}

}  // namespace

std::vector<Motif> textbook_motifs(const Sequence& solution) {
    std::vector<Motif> motifs;
    for (const Sighting& seen : find_tactics(solution)) {
        if (seen.textbook) motifs.push_back(seen.motif);
    }
    if (const std::optional<Sighting> mate = find_mate(solution)) {
        motifs.insert(motifs.end(), {Motif::Mate, mate->motif});
    }
    return motifs;
}

std::vector<std::string> puzzle_themes(const Sequence& solution) {
    constexpr ByPhase<const char*> kPhaseThemes{{"opening", "middlegame", "endgame"}};
    constexpr std::array kLengthThemes{"oneMove", "short", "long", "veryLong"};
    const std::size_t moves = (solution.size() + 1) / 2;
    std::vector<std::string> themes{kPhaseThemes[phase_of(solution.start())],
                                    kLengthThemes[std::min(moves, kLengthThemes.size()) - 1]};
    if (threat_met_by(solution)) {
        themes.emplace_back("defence");
    } else {
        for (const Motif motif : textbook_motifs(solution)) themes.emplace_back(motif_key(motif));
    }
    if (find_mate(solution))
        themes.push_back("mateIn" + std::to_string(std::min(moves, kLongestNamedMate)));
    if (has_quiet_move(solution)) themes.emplace_back("quietMove");
    std::ranges::sort(themes);
    themes.erase(std::unique(themes.begin(), themes.end()), themes.end());
    return themes;
}

std::optional<Point> solution_point(const Sequence& solution) {
    const int length = static_cast<int>(solution.size() + 1) / 2;
    if (find_mate(solution)) return mating_point(solution, length);
    std::vector<Move> moves = solution.moves();
    const SearchResult sequel =
        Searcher(1).search({.position = solution.end(), .limits = {.depth = 4}});
    if (!sequel.lines.empty()) std::ranges::copy(sequel.lines[0].moves, std::back_inserter(moves));
    std::optional<Point> won =
        winning_point(Sequence(solution.start(), moves), solution.start().board());
    // A solution stops where several moves mate, and a pawn picked up on the way is not its point.
    const int mate_in = moves_to_mate(-sequel.score).value_or(0);
    if (mate_in > 0 && (!won || won->haul.points < worth(PieceType::Knight)))
        return mating_point(solution, length + mate_in);
    return won;
}

std::optional<Point> threat_met_by(const Sequence& solution) {
    if (solution.size() > 1 || solution.start().in_check() || solution_point(solution))
        return std::nullopt;
    const Position passed = solution.start().after(Move{});
    const SearchResult threat = glance_at(passed);
    if (threat.score < kLeastThreat || std::abs(glance_at(solution.end()).score) > kMostHeld)
        return std::nullopt;
    const Sequence line(passed, threat.lines[0].moves);
    return is_mate(threat.score) ? mating_point(line, *moves_to_mate(threat.score))
                                 : winning_point(line, passed.board());
}

}  // namespace madang::chess
