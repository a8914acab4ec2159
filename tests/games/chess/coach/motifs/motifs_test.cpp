#include "engine/core/random.hpp"
#include "games/chess/coach/motifs/plans.hpp"
#include "games/chess/coach/motifs/point.hpp"
#include "games/chess/coach/motifs/puzzle.hpp"
#include "games/chess/rules/movegen.hpp"
#include "tests/games/chess/lines.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

Sequence sequence(std::string_view fen, std::string_view moves) {
    const Position start = parse_fen(fen).value();
    return {start, read_line(start, moves)};
}

using Case = std::tuple<std::string, std::string, std::string>;

TEST_CASE("each tactic is named") {
    const auto [theme, fen, moves] = GENERATE(values<Case>({
        {"fork", "r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8"},
        {"pin", "4k3/7p/8/4q3/8/8/5K1P/R7 w", "Re1 Qxe1+ Kxe1"},
        {"skewer", "4q3/7p/8/4k3/8/8/6KP/R7 w", "Re1+ Kd5 Rxe8"},
        {"discoveredAttack", "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w", "Bxh7+ Kxh7 Rxd8"},
        {"doubleCheck", "4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6+"},
        {"hangingPiece", "4k3/7p/8/3n4/8/8/7P/3RK3 w - - 3 20", "Rxd5"},
        {"trappedPiece", "8/B1p4p/1pk5/8/8/8/7P/4K3 b", "Kb7 h4 Kxa7"},
        {"capturingDefender", "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w", "Bxf6 gxf6 Rxd5"},
        {"deflection", "3qk3/8/8/8/8/1B6/8/3QK3 w", "Bf7+ Kxf7 Qxd8"},
        {"promotion", "8/P7/8/8/8/8/k7/4K3 w", "a8=Q+"},
        {"backRankMate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"},
        {"smotheredMate", "6rk/6pp/8/6N1/8/8/8/4K3 w", "Nf7#"},
        {"arabianMate", "7k/R7/5N2/8/8/8/8/4K3 w", "Rh7#"},
        {"anastasiaMate", "8/4N1pk/8/8/8/R7/8/4K3 w", "Rh3#"},
        {"bodenMate", "2kr4/3p4/8/8/5B2/8/4B3/4K3 w", "Ba6#"},
        {"mateIn2", "7k/8/8/8/8/8/R7/1R4K1 w", "Ra7 Kg8 Rb8#"},
    }));
    CAPTURE(theme);
    CHECK(std::ranges::count(puzzle_themes(sequence(fen, moves)), theme) == 1);
}

TEST_CASE("an even trade has no tactic") {
    CHECK(puzzle_themes(sequence("3rk3/7p/8/8/8/8/7P/3RK3 w", "Rxd8+ Kxd8 h4")) ==
          std::vector<std::string>{"endgame", "short"});
}

TEST_CASE("each plan is named") {
    const auto [key, fen, moves] = GENERATE(values<Case>({
        {"mateThreat", "r5k1/5ppp/8/8/8/8/1B3PPP/3Q2K1 w", "Qg4"},
        {"passedPawn", "6k1/8/8/P7/8/8/8/6K1 w", "a6"},
        {"kingShelter", "r2q1rk1/5pp1/7p/8/8/4B3/3Q1PPP/R5K1 w", "Bxh6 gxh6"},
        {"pawnStructure", "r1b1k3/1pp5/2n5/1B6/8/8/8/4K3 w", "Bxc6+ bxc6"},
        {"invasion", "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "Rd7"},
        {"outpost", "6k1/5ppp/3p4/4p3/4P3/2N5/5PPP/6K1 w", "Nd5"},
        {"kingActivity", "6k1/5ppp/8/8/8/8/6PP/6K1 w", "Kf2"},
        {"development", std::string(kStartFen), "Nf3"},
    }));
    CAPTURE(key);
    CHECK(motif_key(find_plans(sequence(fen, moves)).at(0).motif) == key);
}

TEST_CASE("a move hangs something only if another would not have") {
    const auto hangs = [](std::string_view fen, std::string_view move) {
        const Sequence line = sequence(fen, move);
        return what_hangs(line.start(), line.move(0)).has_value();
    };
    const std::string_view open = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq";
    CHECK(hangs(open, "Ng5"));
    CHECK(hangs(open, "Ba6"));
    CHECK_FALSE(hangs(open, "Nxe5"));
    CHECK_FALSE(hangs(open, "d4"));
    CHECK(hangs("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq", "g4"));
    CHECK_FALSE(hangs("4k3/8/8/8/8/8/2n4P/R3K3 w", "Kf1"));
    CHECK_FALSE(hangs("3qk3/7p/8/8/8/8/7P/3QK3 w", "Qxd8+"));
}

TEST_CASE("every motif comes back from its key") {
    for (std::size_t index = 0; index < kMotifCount; ++index) {
        CHECK(parse_motif(motif_key(static_cast<Motif>(index))) == static_cast<Motif>(index));
    }
}

TEST_CASE("the point of any line is shown by legal moves that start as it does") {
    Random random(7);
    for (int round = 0; round < 40; ++round) {
        Position position = Position::chess960(random.below(kChess960Count));
        for (int stretch = 0; stretch < 20 && has_legal_move(position); ++stretch) {
            const Position start = position;
            std::vector<Move> moves;
            while (moves.size() < 7 && has_legal_move(position)) {
                moves.push_back(legal_moves(position)[random.below(legal_moves(position).size())]);
                position.play(moves.back());
            }
            const Sequence line(start, moves);
            REQUIRE(puzzle_themes(line).size() >= 2);
            if (const auto point = point_of(line, 0)) {
                REQUIRE(point->idea.ply < point->proof.size());
                REQUIRE(point->proof[0] == line.move(0));
                const Sequence proof(start, point->proof);
                for (std::size_t ply = 0; ply < proof.size(); ++ply)
                    REQUIRE(is_legal(proof.position(ply), proof.move(ply)));
            }
        }
    }
}

}  // namespace
}  // namespace madang::chess
