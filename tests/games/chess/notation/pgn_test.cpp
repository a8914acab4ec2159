#include "tests/games/chess/notation/pgn_helpers.hpp"

using namespace madang;
using namespace madang::chess;

TEST_CASE("export format has the roster first, sorted tags and short lines") {
    const auto game = parse_pgn("[WhiteElo \"1\"][ECO \"A04\"]\n[White \"A \\\"B\\\"\"]\n" +
                                repeated("Nf3 Nf6 Ng1 Ng8 ", 4) + "1/2-1/2");
    CHECK(to_pgn(game.value()) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "1/2-1/2"]
[ECO "A04"]
[WhiteElo "1"]

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8.
Ng1 Ng8 1/2-1/2

)");
}

TEST_CASE("movetext is read as people write it") {
    const char* text =
        GENERATE("1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 ½–½", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 1/2",
                 "1. e2–e4 1… e7–e5 2. ♘f3 ♞c6 3.\u2009♗c4 3. ... ♝c5 4. O‑O 1/2-1/2",
                 "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O 1/2 - 1/2", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O ½ – ½",
                 "% skipped\r\n1 e4, e5\r\n2 Ngf3 Nbc6\r\n3 Bc4 Bc5\r\n4 o-o 1/2-1/2\r\n\x1A",
                 "My best game, 2024\n\n[Result “1/2-1/2”]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O");
    CHECK(read_one(text) == "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1/2-1/2");
}

TEST_CASE("variations, comments and glyphs are kept") {
    CHECK(read_one("{Start} 1.e4!?{a\n b}({Or}1.d4$1 d5(1...f5?!±)1-0)1...e5 +- ;rest\n*") ==
          "{ Start } 1. e4 $5 { a b } ( { Or } 1. d4 $1 d5 ( 1... f5 $6 $16 ) ) 1... e5 $18 { rest "
          "} *");
    CHECK(read_one("1. e4 (1. e4 e5) c5") == "1. e4 ( 1. e4 e5 ) 1... c5 *");
    CHECK(read_one("1. e4 Z0 2. d4 -- *") == "1. e4 -- 2. d4 -- *");
}

TEST_CASE("clock and evaluation commands are understood, and others kept") {
    const GameTree game =
        parse_pgn("1. e4 {Good [%clk 1:02:03.5] [%cal Ge2e4] move [%eval -0.3,20]}").value();
    const Annotation& notes = game.node(game.main_line().front()).annotation;
    CHECK(notes.comment == "Good move");
    CHECK(notes.clock == std::chrono::milliseconds(3'723'500));
    CHECK(notes.eval == RecordedEval{-30, false, 20});
    CHECK(movetext(game) == "1. e4 { [%eval -0.30,20] [%clk 1:02:03.5] [%cal Ge2e4] Good move } *");
}

TEST_CASE("text cannot break out of its tag or comment") {
    GameTree game;
    game.set_tag("White", "a\"]\n[Black \"b");
    game.annotation(kRootNode).comment = "} 1. e4 {";
    const GameTree read = parse_pgn(to_pgn(game)).value();
    CHECK(read.tag("White") == "a\"] [Black \"b");
    CHECK(read.main_line().empty());
}

TEST_CASE("control characters in a comment are not passed on") {
    CHECK(read_one("1. e4 {a\x1B[2Jb} e5 2. Nf3 Nc6 3. Bb5 a6 *") ==
          "1. e4 { a [2Jb } 1... e5 2. Nf3 Nc6 3. Bb5 a6 *");
}

TEST_CASE("tags with forgotten escapes are read") {
    const GameTree game =
        parse_pgn("[Event \"The \"Big\" [1] one\"]\n[Site \"C:\\\"]\n[Round 3]\n*").value();
    CHECK(game.tag("Event") == "The \"Big\" [1] one");
    CHECK(game.tag("Site") == "C:\\");
    CHECK(game.tag("Round") == "3");
}

TEST_CASE("games are told apart without results, tags or moves") {
    CHECK(
        read_all(
            "[Event \"a\"]\n1. f3 e5 2. g4 Qh4\n[Event \"b\"]\n\n[Event \"c\"]\ne4 1-0 d4 * Bye") ==
        Lines{"1. f3 e5 2. g4 Qh4# 0-1", "*", "1. e4 1-0", "1. d4 *"});
}

TEST_CASE("notes in odd places stay with their game") {
    CHECK(read_one("{File}\n[Event \"a\"]\n; note\n[White \"x\"]\n1. e4 *") == "{ note } 1. e4 *");
    CHECK(read_one("1. e4 e5 1-0 {White wins}") == "1. e4 e5 { White wins } 1-0");
    CHECK(read_one("1) Nf3N [%clk 0:01:00] e5") == "1. Nf3 $146 { [%clk 0:01:00] } 1... e5 *");
    CHECK(read_one("f3 e5 g4 Qh4#0-1") == "1. f3 e5 2. g4 Qh4# 0-1");
}

TEST_CASE("set-up positions come from a FEN tag or a bare FEN") {
    CHECK(read_one("[fen \"7k/8/8/8/8/8/8/KQ6 b - - 0 9\"] Kg8") == "9... Kg8 *");
    CHECK(read_all("7k/8/8/8/8/8/8/KQ6 w - -\n7k/8/8/8/8/8/8/KQ6 b - - 0 9\nKg8") ==
          Lines{"*", "9... Kg8 *"});
    const auto game = parse_pgn("[Variant \"chess 960\"][FEN \"k7/8/8/8/8/8/8/5KR1 w K -\"] O-O");
    CHECK_THAT(to_pgn(game.value()),
               ContainsSubstring("[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n1. O-O"));
}

TEST_CASE("a bad game is reported with its place, and the others still load") {
    CHECK(read_all("1. e4 *\n\n1. e4 e5\n2. Nf4 Nc6 *\n1. d4 {oops\n\n[Event \"x\"]\n1. c4 *") ==
          Lines{"1. e4 *", "Game 2, line 4, move 2. Nf4: No such knight can move to f4.",
                "Game 3, line 5, before move 1...: A comment has no closing brace.", "1. c4 *"});
    CHECK_THAT(read_one("[Variant \"Crazyhouse\"]\n1. e4 *"), ContainsSubstring("“Crazyhouse”"));
    CHECK_THAT(read_one("[Event \"x\"]\n[FEN \"8/8\"]\n*"), StartsWith("Game 1, line 2: A FEN"));
    CHECK_THAT(read_one("[FEN 8/8\n1. e4 *"), ContainsSubstring("is not a tag"));
    CHECK_THAT(read_one("1. e9 e5 *"), ContainsSubstring("“e9” is not a move"));
    CHECK_THAT(read_one("1. e4 (1. d4 *"), ContainsSubstring("no closing parenthesis"));
    CHECK_THAT(read_one("(1. e4) *"), ContainsSubstring("must follow the move"));
    CHECK_THAT(read_one("1. e4 f6 2. Qh5 -- *"), ContainsSubstring("null move"));
    CHECK(read_one("Dear diary") == "No chess game was found in the text.");
}

TEST_CASE("limits are refused without harm") {
    const auto nested = [](std::size_t depth) {
        return "e4 " + repeated("(d4 ", depth) + repeated(")", depth);
    };
    CHECK(parse_pgn(nested(kMaxVariationDepth)));
    CHECK_THAT(read_one(nested(100'000)), ContainsSubstring("nested more than 500"));
    CHECK_THAT(read_one("[Event \"e\"]" + repeated("[A \"b\"]\n", kMaxTags)),
               ContainsSubstring("250 tags"));
    CHECK_THAT(read_one(repeated("-- ", kMaxGameMoves + 1)),
               ContainsSubstring("200,000 half-moves"));
    CHECK_THAT(read_one("e4 {" + std::string(kMaxGameBytes + kMebibyte, 'a') + "} *"),
               ContainsSubstring("16 MiB"));
}

TEST_CASE("a variation can be promoted and deleted") {
    GameTree game = parse_pgn("1. e4 (1. d4 d5 (1... f5 2. g3)) e5").value();
    const NodeId d4 = game.play(kRootNode, Move(Square::D2, Square::D4));
    const NodeId g3 = game.line_end(game.node(d4).children[1]);
    game.promote(g3);
    CHECK(movetext(game) == "1. e4 ( 1. d4 f5 ( 1... d5 ) 2. g3 ) 1... e5 *");
    CHECK(std::ranges::count(game.main_line(), g3) == 0);
    game.make_main_line(g3);
    CHECK(game.main_line() == game.path_to(g3));
    game.remove(d4);
    CHECK(movetext(game) == "1. e4 e5 *");
}
