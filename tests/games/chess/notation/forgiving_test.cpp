#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/variant_name.hpp"
#include "tests/games/chess/notation/pgn_helpers.hpp"

using namespace madang;
using namespace madang::chess;

TEST_CASE("numbers that start again at 1 start another game") {
    const Lines two{"1. c4 e5 *", "1. Nf3 d5 *"};
    CHECK(read_all("1. c4 e5\n\n1. Nf3 d5") == two);
    CHECK(read_all("1.c4 e5\n1.Nf3 d5") == two);
    CHECK(read_all("1) c4 e5\n1) Nf3 d5") == two);
    CHECK(read_all("1. c4\n1. g3") == Lines{"1. c4 *", "1. g3 *"});
    CHECK(read_all("1. c4 Ke7 2. d4\n1. g3").at(1) == "1. g3 *");
    CHECK_THAT(read_all("[Event \"a\"]\n1. c4 e5\n1. g3").at(0), ContainsSubstring("next game"));
    CHECK_THAT(read_all("1. c4 e5 1. g3").at(0), ContainsSubstring("next game"));

    CHECK(read_one("1. c4 1. e5 2. g3") == "1. c4 e5 2. g3 *");
    CHECK(read_one("1. c4 1. ... e5 (1. Nf6)") == "1. c4 e5 ( 1... Nf6 ) *");
    CHECK(read_one("1. e4 e5 1. Bc4") == "1. e4 e5 2. Bc4 *");
}

TEST_CASE("an evaluation in unknown units is kept as written until a review replaces it") {
    for (const std::string value : {"-140,22", "31", "0,5"}) {
        CHECK(read_one("1. d4 {[%eval " + value + "]}") == "1. d4 { [%eval " + value + "] } *");
    }
    Annotation notes;
    add_comment(notes, "[%csl Ga1] [%eval 31,9] [%emt 0:00:02]");
    set_eval(notes, RecordedEval{12});
    CHECK(full_comment(notes) == "[%eval 0.12] [%csl Ga1] [%emt 0:00:02]");
}

TEST_CASE("castling rights that were left behind do not make a game Chess960") {
    for (const std::string rights : {"HQkq", "HAha", "Aha", "KQkq", "FQkq"}) {
        const Position position = parse_fen("r3k2r/8/8/8/8/8/8/R4RK1 b " + rights).value();
        CHECK(position.variant() == Variant::Standard);
        CHECK(to_fen(position) == "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 0 1");
    }
    CHECK(parse_fen("r4k1r/8/8/8/8/8/8/R4K1R w HAha").value().variant() == Variant::Chess960);
    CHECK(to_fen(parse_fen("1r2k1r1/8/8/8/8/8/8/1R2K3 w GBgb").value()) ==
          "1r2k1r1/8/8/8/8/8/8/1R2K3 w Qkq - 0 1");
}

TEST_CASE("a variant is known by all of its name") {
    for (const char* name : {"", "?", "Orthodox", "REGULAR", "Standard Chess", "fromPosition"}) {
        CHECK(variant_named(name) == Variant::Standard);
    }
    for (const char* name : {"chess 960", "Fischerandom", "FRC", "wild/fr", "Chess960 #12"}) {
        CHECK(variant_named(name) == Variant::Chess960);
    }
    for (const char* name : {"Antichess", "Horde960", "960 Atomic", "3-check", "wild/5"}) {
        CHECK_FALSE(variant_named(name));
    }
}

TEST_CASE("words may touch, and carry Markdown's backslashes") {
    CHECK(read_all("1. d4 f5*1. c4 c5 2. Nc31-0") == Lines{"1. d4 f5 *", "1. c4 c5 2. Nc3 1-0"});
    CHECK(read_one("1.d4!f5$2e4 1/2-1/2") == "1. d4 $1 f5 $2 2. e4 1/2-1/2");
    CHECK(read_one("\\[Event \"a\"\\]\n1\\. d4\\$16 f5 \\$2 \\*") == "1. d4 $16 f5 $2 *");
    CHECK(read_one("1. c4 d5 2. cd e6 3. dxe") == "1. c4 d5 2. cxd5 e6 3. dxe6 *");
}

TEST_CASE("a tag may run over lines") {
    const GameTree game =
        parse_pgn("[\nSite\n \"Busan\"\n]\n[Event \"Spring\n  Open\"]\n1. d4").value();
    CHECK(game.tags() == std::vector<Tag>{{"Site", "Busan"}, {"Event", "Spring Open"}});
    CHECK(movetext(game) == "1. d4 *");
}

TEST_CASE("a broken tag or a remark among the tags costs only itself") {
    const std::string text =
        "[Event \"b\n[White \"w\" ] (guest)\n[백 \"x\"]\n[FEN \"7k/8/8/8/8/8/8/KQ6 w\"\n\n1. Qb7 *";
    CHECK(
        read_all("1. e4 e5\n" + text) ==
        Lines{"1. e4 e5 *",
              "1. Qb7 * | Game 2, line 2: The Event tag is not closed, so it was read to the end "
              "of its line."
              " | Game 2, line 3: “(guest)” is not a move or a comment. It was left out."
              " | Game 2, line 4: “[백 \"x\"]” is not a tag like [Name \"value\"]. It was left out."
              " | Game 2, line 5: The FEN tag is not closed, so it was read to the end of its "
              "line."});
    CHECK(parse_pgn(text).value().tag("Event") == "b");
}

TEST_CASE("a forfeit's result is not castling") {
    CHECK(read_one("[Result \"0-0\"]\n1. d4 d5 0-0 {Both left}") ==
          "1. d4 d5 { 0-0 Both left } * | Game 1, line 1: PGN has no result “0-0”, so the game is "
          "marked unfinished.");
    CHECK(read_all("[Round \"1\"]\n0-0\n\n[Round \"2\"]\nd4") == Lines{"{ 0-0 } *", "1. d4 *"});
    const std::string ready = "[Result \"0-0\"][FEN \"k7/8/8/8/8/8/8/4K2R w K\"]\n";
    CHECK_THAT(read_one(ready + "0-0"), StartsWith("{ 0-0 } *"));
    CHECK_THAT(read_one(ready + "1. 0-0 Kb8 0-0"), StartsWith("1. O-O Kb8 { 0-0 } *"));
}

TEST_CASE("braces nest only where the game could not be read otherwise") {
    CHECK(read_one("1. d4 {see {this} and {that}; or not} d5") ==
          "1. d4 { see (this) and (that); or not } 1... d5 *");
    CHECK(read_one("1. d4 {a {b {c} d} e} d5") == "1. d4 { a (b (c) d) e } 1... d5 *");
    CHECK(read_one("1. d4 {sad :-{ } d5 {fine} ; :-}") ==
          "1. d4 { sad :-{ } 1... d5 { fine :-) } *");
    CHECK_THAT(read_one("1. d4 {a {b} d5 c} *"), ContainsSubstring("were read as text"));
}

TEST_CASE("a bad variation is cut at its fault") {
    CHECK(read_one("1. d4 d5\n(1... f5 2. Qh5 {no} (2. g4) g6) (1... e6) 2. c4 1-0") ==
          "1. d4 d5 ( 1... f5 ) ( 1... e6 ) 2. c4 1-0 | Game 1, line 2, move 2. Qh5: The path from "
          "d1 to h5 is "
          "blocked. The rest of that variation was left out.");
    CHECK_THAT(read_one("1. d4 ({Better} 1. d5) d5"), StartsWith("1. d4 d5 * | "));
    CHECK_THAT(read_one("(1. c4) 1. d4"), StartsWith("1. d4 * | "));
    CHECK_THAT(read_one("1. d4 (1. d5 d5 2. c4 *"),
               StartsWith("Game 1") && ContainsSubstring("no closing"));
    CHECK_FALSE(parse_pgn("1. d4 (1. d5 " + repeated("(", 600) + repeated(")", 601)));
}

TEST_CASE("stray text is left out with a warning") {
    CHECK(read_one("1. d4 best by test d5") ==
          "1. d4 d5 * | Game 1, line 1, before move 1...: “best by test” is not a move or a "
          "comment. It was left out.");
    for (const std::string text :
         {")", "$300", "}", "[better is c4]", "(played in 1972)", "<tip>"}) {
        CHECK_THAT(read_one("1. d4 " + text + " d5 2. c4"),
                   StartsWith("1. d4 d5 2. c4 * | Game 1, line 1"));
    }
    CHECK_THAT(read_one("Opening D06\n\n1. d4 d5 2. resigns 0-1"), StartsWith("1. d4 d5 0-1 | "));
    const std::string many = read_one("1. d4" + repeated(" $999", 500));
    CHECK(std::ranges::count(many, '|') == kMaxWarnings + 1);
}

TEST_CASE("text that may have been a move is never skipped") {
    for (const char* text : {"1. d4 d5 2. knight bishop 3. c4", "1. d4 d5 2. N f3",
                             "1. d4 d5 2. c4* e6", "1. d4 d5 2. c4 B e6", "1. d4 d5 2. Nf33 Nf6",
                             "1. d4 d5 2. c4 e6 2. Bf4 Bd6) 3. Nc3", "1. d4 [oops d5 2. c4"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_pgn(text));
    }
}

TEST_CASE("another language's piece letter is named, never taken for a pawn") {
    for (const char* text : {"1. Sc3", "1. Cc3", "1. Pf3", "1. Кf3", "1. e4 e5 2. Fc4",
                             "1. e4 e5 2. Dh5", "1. c3 e5 2. Nf3 e4 3. a3 d5 4. a4 d4 5. Cxd4",
                             "[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. e8=D"}) {
        CHECK_THAT(read_one(text), ContainsSubstring("Piece letters must be the English"));
    }
    CHECK(read_one("1. Pe4 D5 2. Exd5 Pf6") == "1. e4 d5 2. exd5 f6 *");
}

TEST_CASE("a position that cannot be played is a diagram with its text") {
    const std::string tags = "[FEN \"8/8/8/8/2B5/8/8/8 b - - 0 1\"]\n";
    const GameTree game = parse_pgn(tags + "{Diagonals [%cal Gc4g8]} *").value();
    CHECK(to_fen(game.diagram().value()) == "8/8/8/8/2B5/8/8/8 b - - 0 1");
    CHECK(game.node(kRootNode).annotation.comment == "Diagonals");
    CHECK(to_pgn(parse_pgn(to_pgn(game)).value()) == to_pgn(game));
    CHECK_THAT(to_pgn(game), ContainsSubstring(tags));
    CHECK_THAT(read_one(tags + "1. Bg8 {far} *"), StartsWith("{ 1. Bg8 far } * | "));
    CHECK_THAT(read_one("[FEN \"kk6/8/8/8/8/8/8/K7 w\"] 1. Ka2"),
               ContainsSubstring("cannot be played"));
}
