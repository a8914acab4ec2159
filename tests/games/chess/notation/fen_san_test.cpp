#include "games/chess/notation/uci.hpp"
#include "games/chess/text/wording.hpp"
#include "tests/games/chess/rules/positions.hpp"
#include "tests/support/catch.hpp"

using namespace madang;
using namespace madang::chess;

namespace {

// The FEN written again, or the English error.
std::string reread(std::string_view fen) {
    const auto position = parse_fen(fen);
    return position ? to_fen(*position) : describe(position.error(), Language::English);
}

// The move in SAN, or the English error.
std::string typed(const Position& position, std::string_view text) {
    const auto move = parse_move(position, text);
    return move ? to_san(position, *move) : describe(move.error(), Language::English);
}

}  // namespace

TEST_CASE("a FEN is tidied as it is read") {
    CHECK(reread("6k1/8/8/8/8/8/8/R5K1 w KQkq - 0 1") == "6k1/8/8/8/8/8/8/R5K1 w - - 0 1");
    const std::string_view fen =
        GENERATE("7k/8/8/8/8/8/8/KQ6", "  7k/8/8/8/8/8/8/KQ6  w\t- -\r\n",
                 "7k/8/8/8/8/8/8/KQ6\u00A0w – — 0 0", "7k/8/8/8/8/8/8/KQ6 w - e6 0 1",
                 "7k/8/8/8/8/8/8/KQ6 w - - bm Qb7; id \"x\";");
    CHECK(reread(fen) == "7k/8/8/8/8/8/8/KQ6 w - - 0 1");
}

TEST_CASE("Chess960 castling rights are read as X-FEN or Shredder-FEN") {
    CHECK(position_of("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -") ==
          Position::chess960(0));
    CHECK(position_of("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf -") ==
          Position::chess960(0));
    CHECK(position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -") == Position());
    CHECK(reread("k7/8/8/8/8/8/8/4KR1R w F -") == "k7/8/8/8/8/8/8/4KR1R w F - 0 1");
}

TEST_CASE("a bad FEN names the part at fault") {
    CHECK(reread(" ") == "The FEN is empty.");
    CHECK_THAT(reread("8/8/8 w"), ContainsSubstring("eight ranks"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ7 w"), ContainsSubstring("“KQ7” does not add up"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KX6 w"), ContainsSubstring("“KX6” has a character"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ6 x"), ContainsSubstring("w or b"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ6 w Z"), ContainsSubstring("castling"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ6 w - e9"), ContainsSubstring("en passant"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ6 w - - 0 99999999999"), ContainsSubstring("counters"));
    CHECK_THAT(reread("7k/8/8/8/8/8/8/KQ6 w - - 0 1 e4"), ContainsSubstring("“e4” follows"));
    CHECK_THAT(reread("8/8/8/8/8/8/8/KQ6 w"), ContainsSubstring("Black has no king"));
}

TEST_CASE("a move may be typed in many ways") {
    for (const char* text :
         {"Nf3", "nf3", "NF3", "g1f3", "g1 f3", "Ng1-f3", "♘f3", "Ｎｆ３", "Ngxf3+!?"}) {
        CHECK(typed(Position(), text) == "Nf3");
    }
    for (const char* text : {"O-O", "0-0", "o-o", "O–O", "e1g1", "e1h1", "Ke1-g1"}) {
        CHECK(typed(position_of(kKiwipete), text) == "O-O");
    }
    for (const char* text : {"axb8=N", "ab8N", "a7b8n", "a7 b8 n", "axb8(N)", "a7xb8/N"}) {
        CHECK(typed(position_of("1r5k/P7/8/8/8/8/8/7K w"), text) == "axb8=N");
    }
    CHECK(typed(game_after("e4 a6 e5 d5").position(), "exd6 e.p.") == "exd6");
    CHECK_FALSE(parse_move(position_of(kKiwipete), "Kg1"));
}

TEST_CASE("b is the pawn or the bishop, whichever is legal") {
    const Position open = game_after("e4 e5").position();
    CHECK(typed(open, "b4") == "b4");
    CHECK(typed(open, "B4") == "b4");
    CHECK(typed(open, "bc4") == "Bc4");
    CHECK(typed(open, "bb5") == "Bb5");
    const Position both = position_of("k7/8/8/8/8/2n5/1P1B4/7K w");
    CHECK(typed(both, "bxc3") == "bxc3");
    CHECK(typed(both, "Bxc3") == "Bxc3");
}

TEST_CASE("disambiguation is written only when needed") {
    CHECK(typed(game_after("d4 e6 e4 Bb4+ Nc3 a6").position(), "Nge2") == "Ne2");
    const Position queens = position_of("6k1/8/8/8/8/Q7/8/Q1Q4K w - - 0 1");
    CHECK(typed(queens, "Qab2") == "“Qab2” is ambiguous: it could be Qa1b2, Q3b2.");
    CHECK(typed(queens, "Qa1b2") == "Qa1b2");
    CHECK(typed(queens, "Qc1b2") == "Qcb2");
}

TEST_CASE("a typed move that fails says why") {
    CHECK(typed(Position(), "Nf4") == "No such knight can move to f4.");
    CHECK(typed(Position(), "Bc4") == "The path from f1 to c4 is blocked.");
    CHECK(typed(Position(), "bc4") == "The path from f1 to c4 is blocked.");
    CHECK(typed(Position(), "a2 a10") == "That square is outside a1–h8.");
    CHECK_THAT(typed(Position(), "hello"), StartsWith("“hello” is not a move."));
    CHECK(parse_move(position_of("1r5k/P7/8/8/8/8/8/7K w"), "axb8").error().needs_promotion());
}

TEST_CASE("UCI castling depends on the variant") {
    const Move castling(Square::E1, Square::H1, MoveKind::Castling);
    CHECK(to_uci(castling, Variant::Standard) == "e1g1");
    CHECK(to_uci(castling, Variant::Chess960) == "e1h1");
    CHECK_FALSE(parse_uci(Position(), "e2e5"));
    CHECK_FALSE(parse_uci(Position(), ""));
}

TEST_CASE("a line is numbered from where it starts") {
    const Game game = game_after("e4 e5 Nf3");
    CHECK(to_san_line(game.positions()[1], {game.moves()[1], game.moves()[2]}) == "1... e5 2. Nf3");
}
