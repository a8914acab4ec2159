// The explorer and the book on games that they were not made from.
//
//     build/bench_explorer more-rated-games.txt opening-names.tsv
#include <ctime>
#include <fstream>
#include <set>

#include "engine/core/scan.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/openings/explorer/counts.hpp"
#include "games/chess/openings/names.hpp"

namespace madang::chess {
namespace {

constexpr int kPlies = 10;

struct Rate {
    void add(bool hit) { std::tie(hits, all) = std::pair(hits + (hit ? 1 : 0), all + 1); }
    void print(const char* what) const {
        fmt::print("{:5.1f}% of {} {}\n", 100. * hits / all, all, what);
    }

    int hits = 0;
    int all = 0;
};

void timed(const char* what, const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    fmt::print("{:5.1f} ms {}\n",
               1000. * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, what);
}

void measure(std::ifstream games, std::ifstream names) {
    timed("to index the book", [] { is_in_book(Position()); });
    timed("to load the counts", [] { people_at(Position(), 1500); });
    std::set<Key> named;
    Rate listed;
    for (std::string line; std::getline(names, line);) {
        if (const PgnGame game = parse_pgn(line.substr(line.rfind('\t') + 1))) {
            const Position& position = game->node(game->line_end(kRootNode)).position;
            named.insert(position.key());
            listed.add(is_in_book(position));
        }
    }
    Rate counted;
    Rate foreseen;
    Rate met;
    Rate strong;
    std::string line;
    for (int number = 1; std::getline(games, line); ++number) {
        if (number % 10 != 0) continue;
        std::string_view rest = line;
        const int white = parse_number<int>(take_until(rest, ' ')).value();
        const int rating = (white + parse_number<int>(take_until(rest, ' ')).value()) / 2;
        take_until(rest, ' ');
        Position position;
        for (int ply = 0; ply < 2 * kPlies && !rest.empty(); ++ply) {
            const Move move = parse_uci(position, take_until(rest, ' ')).value();
            const Exploration people = people_at(position, rating);
            position.play(move);
            if (named.contains(position.key())) met.add(is_in_book(position));
            if (ply >= kPlies) continue;
            counted.add(!people.is_thin());
            if (!people.is_thin()) foreseen.add(people.moves[0].move == move);
            if (rating >= 2000) strong.add(is_in_book(position));
        }
    }
    counted.print("positions in the first five moves have enough games");
    foreseen.print("of those go on with the commonest move");
    listed.print("named openings of the list are book");
    met.print("visits to them in games are book");
    strong.print("of the first five moves of players over 2000 are book");
}

}  // namespace
}  // namespace madang::chess

int main(int argc, char** argv) {
    if (argc == 3) madang::chess::measure(std::ifstream(argv[1]), std::ifstream(argv[2]));
    return argc == 3 ? 0 : 2;
}
