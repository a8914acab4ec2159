// How long a review takes, on one core, to have its first moments ready.
//
//     build/bench_chess_first_moment evaluated-games.pgn
#include <ctime>

#include "games/chess/coach/review/story.hpp"
#include "games/chess/notation/pgn_reader.hpp"

int main(int argc, char** argv) {
    using namespace madang;
    using namespace madang::chess;
    constexpr std::size_t kGames = 20;
    if (argc != 2) return 2;
    PgnReader games(TextStream::open(argv[1], {}).value());
    std::vector<std::clock_t> times;
    while (times.size() < kGames) {
        const GameTree game = games.next().value().value();
        const std::clock_t start = std::clock();
        Review review;
        review.positions.resize(reviewed_nodes(game).size());
        for (const ReviewRun& run : Reviewer(game).next_pass()) {
            look_along(*make_engine(), run, {}, [&](const ReviewProgress& found) {
                review.positions[found.position] = found.evaluation;
            });
        }
        if (story_of(story_request(game, review, Color::White, true, 1500, {})).moments.empty())
            return 1;
        times.push_back((std::clock() - start) / (CLOCKS_PER_SEC / 1000));
    }
    std::ranges::sort(times);
    fmt::print("First moment of {} games on one core: median {} ms, slowest {} ms\n", kGames,
               times[kGames / 2], times.back());
}
