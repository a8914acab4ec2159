#include <set>

#include "games/chess/rules/perft.hpp"
#include "tests/games/chess/rules/positions.hpp"
#include "tests/support/catch.hpp"

using namespace madang::chess;

TEST_CASE("perft matches the published counts of the standard positions") {
    CHECK(perft(Position(), 0) == 1);
    CHECK(perft(Position(), 1) == 20);
    CHECK(perft(Position(), 5) == 4'865'609);
    CHECK(perft(position_of(kKiwipete), 4) == 4'085'603);
    CHECK(perft(position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5) == 674'624);
    CHECK(perft(position_of("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"), 4) ==
          422'333);
    CHECK(perft(position_of("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 4) ==
          2'103'487);
    CHECK(perft(position_of("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -"),
                4) == 3'894'594);
    CHECK(perft(position_of("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"),
                4) == 326'672);
}

TEST_CASE("the position with the most moves fits a move list") {
    CHECK(legal_moves(position_of("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -")).size() ==
          218);
}

TEST_CASE("is_legal accepts exactly the generated moves among all sixteen-bit values") {
    const std::string fen =
        GENERATE(std::string(kKiwipete), "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -",
                 "8/8/8/2k5/3Pp3/8/8/4K3 b - d3", "4k3/8/8/8/1b6/5n2/3Q4/4K3 w - -");
    const Position position = position_of(fen);
    const MoveList moves = legal_moves(position);
    int disagreements = 0;
    for (unsigned bits = 0; bits <= 0xFFFF; ++bits) {
        const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
        if (is_legal(position, move) != moves.contains(move)) ++disagreements;
    }
    CHECK(disagreements == 0);
}

TEST_CASE("the 960 start positions are different, legal and numbered as usual") {
    std::set<Key> keys;
    for (int number = 0; number < kChess960Count; ++number) {
        const Position position = Position::chess960(number);
        const Bitboard bishops = position.board().pieces(Color::White, PieceType::Bishop);
        REQUIRE(count(bishops & kDarkSquares) == 1);
        REQUIRE(count(position.castling_rooks()) == 4);
        keys.insert(position.key());
    }
    CHECK(keys.size() == 960);
    CHECK_THAT(to_fen(Position::chess960(0)), StartsWith("bbqnnrkr/"));
    CHECK(to_fen(Position::chess960(518)) == kStartFen);
    CHECK_THAT(to_fen(Position::chess960(959)), StartsWith("rkrnnqbb/"));
}

TEST_CASE("in Chess960 a rook that shields its king cannot castle away") {
    CHECK_FALSE(parse_move(position_of("4k3/8/8/8/8/8/8/rRK5 w B -"), "O-O-O"));
    CHECK(to_fen(game_after("O-O-O", "4k3/8/8/8/8/8/8/1RK5 w B -").position()) ==
          "4k3/8/8/8/8/8/8/2KR4 b - - 1 1");
}

TEST_CASE("a pass changes only the turn and the en passant square") {
    const Position position = game_after("e4 a6 e5 d5").position();
    REQUIRE(position.en_passant() == Square::D6);
    const Position passed = position.after(Move{});
    CHECK(passed.board() == position.board());
    CHECK(passed.en_passant() == Square::None);
    CHECK(passed == position_of(to_fen(passed)));
}
