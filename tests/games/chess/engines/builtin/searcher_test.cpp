#include <set>

#include "tests/games/chess/engines/builtin/helpers.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

SearchResult search(const SearchRequest& request) {
    return Searcher(1).search(request);
}

SearchResult search(std::string_view fen, int depth) {
    return search({.position = at(fen), .limits = {.depth = depth}});
}

Position end_of(Position position, const Line& line) {
    for (const Move move : line.moves) {
        REQUIRE(is_legal(position, move));
        position.play(move);
    }
    return position;
}

// Any change to the search or the weights changes this number; a pure speed-up must not.
TEST_CASE("The search signature") {
    std::uint64_t nodes = 0;
    for (const std::string_view fen : std::to_array<std::string_view>({
             kStartFen,
             kKiwipete,
             "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 4 8",
             "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
             "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
         })) {
        nodes += search(fen, 11).nodes;
    }
    CHECK(nodes == 205'511);
}

TEST_CASE("A node limit is exact and repeatable") {
    const SearchRequest request{.position = at(kKiwipete), .limits = {.nodes = 12'345}};
    Searcher searcher(1);
    const SearchResult first = searcher.search(request);
    searcher.clear();
    CHECK(first.nodes == 12'345);
    CHECK(searcher.search(request).lines == first.lines);
}

TEST_CASE("Mates are found, with the whole line") {
    const auto [fen, moves] = GENERATE(table<const char*, int>({
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", 1},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", 1},  // on the fiftieth move
        {"kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2},    // by zugzwang
        {"r6k/6pp/8/6N1/2Q5/8/8/6K1 w - -", 4},  // smothered
        {"k7/8/1K6/8/8/8/8/7R b - -", -1},
    }));
    CAPTURE(fen);
    const SearchResult result = search(fen, 14);
    REQUIRE(moves_to_mate(result.score) == moves);
    const Position end = end_of(at(fen), result.lines[0]);
    CHECK(outcome_on_board(end).value().ending == Ending::Checkmate);
}

TEST_CASE("Classic ideas are found") {
    const auto [fen, depth, best] = GENERATE(table<const char*, int, const char*>({
        {"8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -", 26, "a1b1"},  // Lasker and Reichhelm
        {"7K/8/k1P5/7p/8/8/8/8 w - -", 14, "h8g7"},           // Réti
        {"8/2q1P1k1/8/8/8/8/P7/4K3 w - -", 8, "e7e8n"},
    }));
    CHECK(text_of(search(fen, depth).best_move()) == best);
}

TEST_CASE("A finished game has a score and no move") {
    const SearchResult mated = search("R5k1/5ppp/8/8/8/8/8/4K3 b - -", 5);
    CHECK(mated.score == mated_in(0));
    CHECK(mated.best_move().is_null());
    const SearchResult stalemated = search("k7/2Q5/8/8/8/8/8/4K3 b - -", 5);
    CHECK(stalemated.score == kDraw);
    CHECK(stalemated.lines.empty());
}

TEST_CASE("The fifty-move rule and bare material draw") {
    CHECK(search("7k/8/8/8/8/8/8/KR6 w - - 98 80", 8).score == kDraw);
    CHECK(search("7k/8/8/8/8/8/8/KB6 w - -", 8).score == kDraw);
}

TEST_CASE("A lost side takes a third repetition, and is not fooled by a second") {
    Game game(at("1n5k/6pp/8/8/8/8/6PP/3Q2NK w - -"));
    const auto score_after = [&](std::initializer_list<const char*> moves) {
        for (const char* text : moves) game.play(move_in(game.position(), text));
        return search({game.position(), Turn::in(game).earlier, {.depth = 4}}).score;
    };
    CHECK(score_after({"g1f3", "b8c6", "f3g1"}) < -500);
    CHECK(score_after({"c6b8", "g1f3", "b8c6", "f3g1"}) == kDraw);
}

TEST_CASE("Several lines are distinct, legal and in order at every depth") {
    const auto positions = random_positions(GENERATE(range(0, 4)));
    for (std::size_t ply = 0; ply + 1 < positions.size(); ply += 23) {
        const Position& position = positions[ply];
        int depth = 0;
        const auto check = [&](const SearchResult& result) {
            REQUIRE(result.depth == ++depth);
            REQUIRE(std::ranges::is_sorted(result.lines, std::greater{}, &Line::score));
            std::set<std::uint16_t> firsts;
            for (const Line& line : result.lines) {
                firsts.insert(line.moves[0].bits());
                end_of(position, line);
            }
            REQUIRE(firsts.size() == std::min<std::size_t>(3, legal_moves(position).size()));
        };
        search({.position = position, .limits = {.depth = 5}, .lines = 3, .progress = check});
        REQUIRE(depth == 5);
    }
}

TEST_CASE("The first move can be restricted") {
    const Position position = at("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
    SearchRequest request{.position = position, .limits = {.depth = 4}, .lines = 5};
    request.only = {move_in(position, "e1e2"), Move(Square::A1, Square::H8)};
    REQUIRE(search(request).lines.size() == 1);
    CHECK(text_of(search(request).best_move()) == "e1e2");
}

TEST_CASE("A stopped search ends within a few hundred nodes, with a legal move") {
    std::stop_source stop;
    std::uint64_t nodes_at_stop = 0;
    SearchRequest request{.position = at(kKiwipete)};
    SECTION("in the middle") {
        request.progress = [&](const SearchResult& result) {
            if (result.depth == 6 && stop.request_stop()) nodes_at_stop = result.nodes;
        };
    }
    SECTION("before the end of a first depth that is all captures") {
        request.position = at("k7/pp6/qqqqqqq1/QQQQQQQ1/rrbbnn2/RRBBNN2/6PP/7K w - -");
        stop.request_stop();
    }
    const SearchResult result = Searcher(1).search(request, stop.get_token());
    CHECK(result.nodes < nodes_at_stop + 600);
    CHECK(is_legal(request.position, result.best_move()));
}

TEST_CASE("An empty clock still gives a legal move") {
    const Limits limits = GENERATE(Limits{.time = 0ms}, Limits{.clock = TimeLeft{}});
    CHECK(is_legal(Position(), search({.limits = limits}).best_move()));
}

TEST_CASE("A forced move takes nothing off the clock") {
    const Limits limits{.clock = TimeLeft{.remaining = 600'000ms}};
    CHECK(search({.position = at("k7/8/1K6/8/8/8/8/7R b - -"), .limits = limits}).depth == 1);
}

// The depth at which threads see the zugzwang differs from run to run, so none is named.
TEST_CASE("Threads share one search, and its limit on nodes") {
    const Position position = parse_fen("kbK5/pp6/1P6/8/8/8/8/R7 w").value();
    const SearchResult result =
        Searcher(1).search({.position = position, .limits = {.mate = 2}, .threads = 3});
    CHECK(result.score == mating_in(3));
    CHECK(result.best_move() == Move(Square::A1, Square::A6));
    CHECK(Searcher(1).search({.limits = {.nodes = 20'000}, .threads = 3}).nodes >= 20'000);
}

}  // namespace
}  // namespace madang::chess
