// Plays the human-like opponents against each other, and prints the puzzles that arise: where a
// natural move loses, and where the natural moves all lose but another holds. Stockfish then
// confirms each one.
//
//     build/chess_puzzle_miner FIRST_SEED GAMES LEAST_RATING |
//         python3 tests/bench/chess_puzzles.py confirm
#include <fmt/format.h>

#include <map>

#include "engine/core/parallel.hpp"
#include "engine/core/scan.hpp"
#include "games/chess/coach/review/measures.hpp"
#include "games/chess/engines/builtin/search/deepening.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/school/mining.hpp"

namespace madang::chess {
namespace {

constexpr int kRating = 1550;
constexpr std::size_t kFirstPly = 14;
constexpr std::size_t kLastPly = 70;
constexpr Score kDecided = 450;
constexpr Score kSound = 150;
constexpr float kLeastOdds = 0.003F;
constexpr Score kLosing = 240;
constexpr int kProbeDepth = 8;
constexpr std::uint64_t kIdeaNodes = 1'500;
// One idea may hang over a game for many moves.
constexpr int kMostTriesOfAnIdea = 3;
// Of the odds of all moves, before a defence is looked for.
constexpr float kLeastShareLosing = 0.55F;
constexpr Score kLeastHeld = -100;
// Hard puzzles are rare, so the games that nearly set one are played again from a little earlier.
constexpr int kPromising = 1500;
constexpr int kPointsPerReplay = 10;
constexpr int kMostReplays = 36;
constexpr int kMostProofs = 4;
constexpr int kWorthAProof = 80;
// The margins are small, since Stockfish has the last word.
constexpr Proof kGlance{{.nodes = 4'000}, 21};
constexpr Proof kProof{{.nodes = 20'000}, 23};

// Short searches that share what they learn of one game.
class Prober {
public:
    // Asking only which side of a bar a move is on takes a few hundred nodes.
    bool passes(const Turn& turn, Move move, Score bar) {
        Budget budget({}, {});
        Tree tree(turn.position, turn.earlier, memory_, budget);
        Score score = kDraw;
        for (int depth = 2; depth <= kProbeDepth; depth += 2)
            score = tree.search_root_move(move, 0, depth, Window::above(bar));
        return score > bar;
    }

    // The move that wins, if there seems to be just one.
    Move idea_in(const Turn& turn) {
        table_.start_search();
        Budget budget({.nodes = kIdeaNodes}, {});
        const SearchResult best = deepen({turn.position, turn.earlier}, memory_, budget);
        if (best.score < kLosing) return {};
        Score bar = std::min(best.score, 1000);
        while (win_percent(best.score) - win_percent(bar) < kGlance.margin) bar -= 10;
        const auto rivals = [&](Move move) {
            return move != best.best_move() && passes(turn, move, bar);
        };
        return std::ranges::any_of(legal_moves(turn.position), rivals) ? Move{} : best.best_move();
    }

private:
    TranspositionTable table_{2};
    SearchMemory memory_{table_};
};

using Finder = std::vector<Move> (*)(Engine&, const Situation&, Proof);

// The one move that keeps the game level, if it is not simply to take something.
std::vector<Move> find_defence(Engine& engine, const Situation& situation, Proof proof) {
    const SearchResult found = engine.analyse({situation, proof.effort, 2}, {});
    if (found.lines.size() < 2 || found.score < kLeastHeld ||
        situation.position().is_capture(found.best_move()) ||
        win_percent(found.score) - win_percent(found.lines[1].score) < proof.margin)
        return {};
    return {found.best_move()};
}

class Mine {
public:
    explicit Mine(int seed) : random_(Random(seed).split()) {}

    // By where the first move lands, so that no two are alike.
    std::map<Square, Puzzle> dig(int least_rating) {
        play_a_game();
        std::map<Square, Puzzle> puzzles;
        for (auto& [move, idea] : ideas_) {
            for (int round = 0;
                 round < (idea.rating() - kPromising) / kPointsPerReplay && round < kMostReplays;
                 ++round)
                replay(idea);
            const std::optional<Puzzle> puzzle = hardest_proven(idea, least_rating);
            if (!puzzle) continue;
            Puzzle& kept = puzzles[puzzle->solution[0].to()];
            if (puzzle->rating > kept.rating) kept = *puzzle;
        }
        for (const auto& [move, game] : dangers_) {
            if (const auto puzzle = puzzle_in(game, find_defence, kProof))
                puzzles.emplace(puzzle->solution[0].to(), *puzzle);
        }
        return puzzles;
    }

private:
    // One first move, and the games in which it wins, by how hard they seem at a glance.
    struct Idea {
        std::map<int, Game, std::greater<>> games;
        int tries = 0;

        [[nodiscard]] int rating() const { return games.empty() ? 0 : games.begin()->first; }
    };

    void play_a_game() {
        Game game;
        for (int decided = 0; !game.is_over() && decided < 3 && game.moves().size() < kLastPly;) {
            std::vector<Inclination> moves = inclinations(Turn::in(game), {kRating});
            const Score best = moves[0].score;
            decided = std::abs(best) > kDecided ? decided + 1 : 0;
            if (game.moves().size() >= kFirstPly && best > -kSound) try_natural_moves(game, moves);
            // A game that is thrown away at the first chance sets no more puzzles.
            for (Inclination& each : moves) each.odds *= each.score < best - kSound ? 1e-4F : 1;
            game.play(draw_from(moves, random_).move);
        }
    }

    // Lowers the scores of those that lose.
    void try_natural_moves(const Game& game, std::vector<Inclination>& moves) {
        const Turn turn = Turn::in(game);
        float losing = 0;
        for (Inclination& each : moves) {
            // A piece that is simply left to be taken makes no puzzle.
            const bool plain = each.surface <= -kSound;
            if (each.odds < kLeastOdds || (!plain && prober_->passes(turn, each.move, -kLosing)))
                continue;
            losing += each.odds;
            each.score = -kInfinity;
            if (!plain) try_mistake(game, each.move);
        }
        if (losing >= kLeastShareLosing && !turn.position.in_check()) {
            const std::optional<Puzzle> puzzle = puzzle_in(game, find_defence, kGlance);
            if (puzzle) dangers_.emplace(puzzle->solution[0].bits(), game);
        }
    }

    void try_mistake(Game game, Move mistake) {
        if (!game.play(mistake) || game.is_over()) return;
        const Move first = prober_->idea_in(Turn::in(game));
        if (first.is_null()) return;
        Idea& idea = ideas_[first.bits()];
        if (++idea.tries <= kMostTriesOfAnIdea) glance(idea, game);
    }

    void glance(Idea& idea, const Game& game) {
        if (const auto puzzle = puzzle_in(game, find_solution, kGlance))
            idea.games.emplace(puzzle->rating, game);
    }

    // One of the last few moves is changed for another that a person might play.
    void replay(Idea& idea) {
        const std::vector<Move> played = idea.games.begin()->second.moves();
        const std::size_t changed = played.size() - 2 - random_.below(5);
        Game game;
        for (std::size_t ply = 0; ply < played.size(); ++ply) {
            if (!game.play(ply == changed ? other_move(game, played[ply]) : played[ply])) return;
        }
        if (!game.is_over() && !prober_->idea_in(Turn::in(game)).is_null()) glance(idea, game);
    }

    std::optional<Puzzle> hardest_proven(const Idea& idea, int least_rating) {
        std::optional<Puzzle> hardest;
        for (int proofs = 0; const auto& [rating, game] : idea.games) {
            if (++proofs > kMostProofs || rating < least_rating) break;
            const std::optional<Puzzle> puzzle = puzzle_in(game, find_solution, kProof);
            if (!puzzle || puzzle->rating + kWorthAProof <= least_rating) continue;
            hardest = puzzle;
            least_rating = puzzle->rating + kWorthAProof;
        }
        return hardest;
    }

    Move other_move(const Game& game, Move played) {
        std::vector<Inclination> moves = inclinations(Turn::in(game), {kRating});
        for (Inclination& each : moves)
            each.odds = each.move == played ? 1e-9F : std::sqrt(each.odds);
        return draw_from(moves, random_).move;
    }

    std::optional<Puzzle> puzzle_in(Game game, Finder find, Proof proof) {
        std::vector<Move> solution = find(*engine_, Situation::of(game), proof);
        if (solution.empty()) return std::nullopt;
        const Move lead_in = game.moves().back();
        game.undo();
        Puzzle puzzle = make_puzzle(game.position(), lead_in, std::move(solution));
        if (puzzle.solution.size() == 1 && !has_theme(puzzle.themes, "defence"))
            return std::nullopt;
        return puzzle;
    }

    Random random_;
    std::unique_ptr<Prober> prober_ = std::make_unique<Prober>();
    std::unique_ptr<Engine> engine_ = make_engine()->fork();
    std::map<std::uint16_t, Idea> ideas_;
    std::map<std::uint16_t, Game> dangers_;
};

}  // namespace
}  // namespace madang::chess

int main(int argc, char** argv) {
    using namespace madang;
    const auto number = [&](int index) {
        return argc == 4 ? parse_number(argv[index], 0, 1'000'000'000) : std::nullopt;
    };
    const auto first = number(1);
    const auto games = number(2);
    const auto least_rating = number(3);
    if (!first || !games || !least_rating) {
        fmt::print(stderr, "usage: chess_puzzle_miner FIRST_SEED GAMES LEAST_RATING\n");
        return 2;
    }
    in_parallel(*games, core_count(), [&](std::size_t game) {
        for (const auto& [square, puzzle] :
             chess::Mine(*first + static_cast<int>(game)).dig(*least_rating))
            fmt::print("{}\n", to_row(puzzle));
        std::fflush(stdout);
    });
}
