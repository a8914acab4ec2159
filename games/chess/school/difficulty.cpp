#include "games/chess/school/difficulty.hpp"

#include <cmath>
#include <numeric>

#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/engines/builtin/search/exchange.hpp"
#include "games/chess/engines/builtin/searcher.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/difficulty_weights.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kMovesWeighed = 4;
constexpr std::uint64_t kGlanceNodes = 4'000;
constexpr int kSolverRating = 1400;
constexpr float kLeastOdds = 0.002F;
constexpr double kEasiestRating = 400;
constexpr double kHardestRating = 3000;

// Of the solver's move at `ply`: why the eye passes it over, and what else draws the eye.
std::vector<double> move_features(const Sequence& solution, std::size_t ply) {
    const Position& position = solution.position(ply);
    const Move move = solution.move(ply);
    const MoveList moves = legal_moves(position);
    const auto rivals = [&](const auto& tempts) {
        return std::log1p(std::ranges::count_if(
            moves, [&](Move other) { return other != move && tempts(other); }));
    };
    const bool offers = !exchange_wins(position, move, 0);
    const int advance = relative_rank(solution.side(), rank_of(move.to())) -
                        relative_rank(solution.side(), rank_of(move.from()));
    const PieceType mover = solution.mover(ply).type();
    const auto flag = [](bool holds) { return holds ? 1.0 : 0.0; };
    return {1,
            flag(solution.checks(ply)),
            flag(solution.captures(ply)),
            flag(!solution.checks(ply) && !solution.captures(ply)),
            flag(offers),
            flag(offers && !solution.checks(ply)),
            flag(solution.answers(ply)),
            flag(advance < 0),
            flag(mover == PieceType::Pawn),
            flag(mover == PieceType::King),
            flag(position.in_check()),
            std::sqrt(worth(solution.taken(ply).type())),
            std::log(moves.size()),
            std::log1p(legal_moves(solution.position(ply + 1)).size()),
            rivals([&](Move other) { return position.after(other).in_check(); }),
            rivals([&](Move other) { return position.is_capture(other); }),
            rivals([&](Move other) {
                return position.is_capture(other) && exchange_wins(position, other, 1);
            })};
}

// How long a short search takes to settle on the move, and to see what it is worth.
std::array<double, 3> search_features(Searcher& searcher, const Position& position, Move move) {
    std::array<double, 3> features{};
    std::optional<Score> first_impression;
    const auto on_depth = [&](const SearchResult& result) {
        const Score score = std::clamp(result.score, -800, 800);
        first_impression = first_impression.value_or(score);
        if (result.best_move() != move) features[0] = std::log1p(result.depth);
        features[1] = (score - *first_impression) / 400.0;
        features[2] = score / 400.0;
    };
    searcher.search({.position = position,
                     .limits = {.depth = 10, .nodes = kGlanceNodes},
                     .progress = on_depth});
    return features;
}

// How unlikely a person is to play the move in a game, as a logarithm.
double surprise_at(const Turn& turn, Move move) {
    const std::vector<Inclination> moves = inclinations(turn, {kSolverRating});
    return -std::log(
        std::max(std::ranges::find(moves, move, &Inclination::move)->odds, kLeastOdds));
}

}  // namespace

std::vector<double> difficulty_features(const Sequence& solution) {
    // Those of the first move, and then the sums over the later ones.
    std::vector<double> features;
    Searcher searcher(1);
    Turn turn{solution.start()};
    double surprise = 0;
    double most_surprise = 0;
    for (std::size_t ply = 0; ply < std::min(solution.size(), 2 * kMovesWeighed); ply += 2) {
        while (turn.earlier.size() < ply) turn.play(solution.move(turn.earlier.size()));
        std::vector<double> own = move_features(solution, ply);
        const auto searched = search_features(searcher, turn.position, solution.move(ply));
        own.insert(own.end(), searched.begin(), searched.end());
        const double own_surprise = surprise_at(turn, solution.move(ply));
        own.insert(own.end(), {own_surprise, std::sqrt(own_surprise)});
        surprise += own_surprise;
        most_surprise = std::max(most_surprise, own_surprise);
        features.resize(2 * own.size());
        const auto sums = features.begin() + (ply == 0 ? 0 : std::ssize(own));
        std::transform(own.begin(), own.end(), sums, sums, std::plus());
    }
    const std::vector<Motif> motifs = textbook_motifs(solution);
    for (const Motif motif :
         {Motif::BackRankMate, Motif::HangingPiece, Motif::Fork, Motif::Pin, Motif::Skewer,
          Motif::DiscoveredAttack, Motif::TrappedPiece, Motif::Deflection, Motif::Promotion}) {
        features.push_back(std::ranges::count(motifs, motif) > 0 ? 1 : 0);
    }
    const Board& board = solution.start().board();
    features.insert(features.end(),
                    {solution.size() == 1 ? 1.0 : 0.0, solution.size() > 3 ? 1.0 : 0.0,
                     count(board.occupied()) / 16.0,
                     std::clamp(material_lead(board, solution.side()), -9, 9) / 4.0,
                     std::sqrt(surprise), most_surprise});
    // Mates are found in another way, so they have weights of their own.
    const bool mates = std::ranges::count(motifs, Motif::Mate) > 0;
    features.insert(mates ? features.begin() : features.end(), features.size(), 0);
    return features;
}

int difficulty_of(const Sequence& solution) {
    const std::vector<double> features = difficulty_features(solution);
    assert(features.size() == kDifficultyWeights.size());
    const double rating =
        std::inner_product(features.begin(), features.end(), kDifficultyWeights.begin(), 0.0);
    return static_cast<int>(std::lround(std::clamp(rating, kEasiestRating, kHardestRating)));
}

}  // namespace madang::chess
