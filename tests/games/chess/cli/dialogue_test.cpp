#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

using namespace madang;
using namespace madang::testing;

namespace {

// What follows the greeting.
ProcessResult dialogue(std::string_view input, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"chess", "--console"});
    ProcessResult result = run_madang(options, input);
    result.output.erase(0, result.output.find('\n') + 1);
    return result;
}

}  // namespace

TEST_CASE("the board is printed after each change, Black in upper case") {
    const ProcessResult result = dialogue("start\r\n  move b2 b３ \nend\nstatus\n");
    CHECK(result.output == R"(RNBQKBNR  8
PPPPPPPP  7
........  6
........  5
........  4
........  3
pppppppp  2
rnbqkbnr  1

abcdefgh
RNBQKBNR  8
PPPPPPPP  7
........  6
........  5
........  4
.p......  3
p.pppppp  2
rnbqkbnr  1

abcdefgh
)");
    CHECK(result.errors.empty());
    CHECK(result.status == 0);
}

TEST_CASE("the board answers questions") {
    CHECK(dialogue("status\nat e1\nat e4\ncount black pawn\n").output ==
          "White: 38.0\nBlack: 38.0\nwhite king\nempty\n8\n");
    CHECK(dialogue("status\nat e1\ncount 흑 폰\n", {"--lang", "ko"}).output ==
          "백: 38.0\n흑: 38.0\n백 킹\n8\n");
    CHECK_THAT(dialogue("e4\nmove d5\nmove exd5\nstatus\n").output,
               EndsWith("White: 37.0\nBlack: 37.0\n"));
    CHECK_THAT(dialogue("help\n").output, ContainsSubstring("pieces black [asc|desc]"));
}

TEST_CASE("pieces are placed on a partial board, listed and played") {
    const std::string placed = "clear\nput white queen d4\nput white knight b1\nturn black\n";
    CHECK_THAT(dialogue(placed + "pieces white\npieces white asc\npieces black\nfen\n").output,
               EndsWith("queen d4 9.0\nknight b1 2.5\nknight b1 2.5\nqueen d4 9.0\nnone\n"
                        "8/8/8/8/3Q4/8/8/1N6 b - - 0 1\n"));
    CHECK_THAT(dialogue(placed + "move d4 d5\n").errors, ContainsSubstring("White has no king"));
    CHECK_THAT(dialogue(placed + "put white king a1\nput black king h8\nmove h8 h7\nfen\n").output,
               EndsWith("8/7k/8/8/3Q4/8/8/KN6 w - - 1 2\n"));
    CHECK_THAT(dialogue("clear\nundo\ncount white pawn\n").output, EndsWith("\n8\n"));
}

TEST_CASE("each error is one line, and play goes on") {
    const ProcessResult result = dialogue(
        "move a2 a9\nmove e4 e5\nmove e2 e2\nmove e7 e5\nmove a1 a2\nmove e2 d3\nmove a1 a3\n"
        "move\nat z9\ncount red pawn\nput white dragon a1\npieces white up\nundo\ndance\nat a1\n");
    CHECK(result.errors == R"([ERROR] That square is outside a1–h8.
[ERROR] There is no piece on e4.
[ERROR] The source and the target are the same square.
[ERROR] The piece on e7 is your opponent's.
[ERROR] Your own piece is on a2.
[ERROR] A pawn moves diagonally only to capture.
[ERROR] The path from a1 to a3 is blocked.
[ERROR] Write it like this: move b2 b3
[ERROR] The square “z9” is outside a1–h8.
[ERROR] “red” is not a colour: say white or black.
[ERROR] “dragon” is not a piece: say pawn, knight, bishop, rook, queen or king.
[ERROR] “up” is not an order: say asc or desc.
[ERROR] There is nothing to undo.
[ERROR] Unknown command “dance”. Type help for the list.
)");
    CHECK(result.output == "white rook\n");
    CHECK(result.status == 0);
    CHECK(dialogue("move Nf4\n", {"--lang", "ko"}).errors ==
          "[ERROR] f4로 갈 수 있는 나이트가 없습니다.\n");
}

TEST_CASE("a game is played to mate") {
    const ProcessResult result = dialogue("f3\ne5\ng4\nQh4\na3\npgn\n");
    CHECK_THAT(result.output, ContainsSubstring("abcdefgh\nCheckmate. Black wins.\n"));
    CHECK_THAT(result.output, EndsWith("1. f3 e5 2. g4 Qh4# 0-1\n\n"));
    CHECK(result.errors == "[ERROR] The game is over. Type start or undo.\n");
}

TEST_CASE("a pawn becomes a queen unless another piece is named") {
    const std::vector<std::string> options{"--fen", "7k/P6p/8/8/8/8/8/7K w"};
    CHECK_THAT(dialogue("move a7 a8\nat a8\n", options).output, EndsWith("Check.\nwhite queen\n"));
    CHECK_THAT(dialogue("move a7 a8 n\nat a8\n", options).output, EndsWith("white knight\n"));
}

TEST_CASE("the computer replies, repeatably, and undo takes back both moves") {
    const std::vector<std::string> options{"--level", "1", "--seed", "7"};
    const std::string output = dialogue("e4\nundo\nfen\n", options).output;
    CHECK_THAT(output, ContainsSubstring("The computer plays "));
    CHECK_THAT(output, EndsWith("RNBQKBNR w KQkq - 0 1\n"));
    CHECK(output == dialogue("e4\nundo\nfen\n", options).output);
    const ProcessResult as_black =
        dialogue("e5\nstart\nfen\n", {"--level", "1", "--side", "black"});
    CHECK_THAT(as_black.errors, StartsWith("[ERROR] It is the computer's move."));
    CHECK_THAT(as_black.output, ContainsSubstring(" b KQkq "));
}

TEST_CASE("a game goes on from a file") {
    TempFolder folder;
    const std::string path = folder.write("내 기보.pgn", "1. e4 e5 *");
    CHECK_THAT(dialogue("Nf3\npgn\n", {path}).output, EndsWith("1. e4 e5 2. Nf3 *\n\n"));
    CHECK(dialogue("", {folder.path("missing.pgn")}).status == 1);
}

TEST_CASE("options that cannot work are refused") {
    CHECK(dialogue("", {"--fen", "8/8"}).status == 1);
    CHECK(dialogue("", {"--level", "11"}).status == 2);
    CHECK(dialogue("", {"--level", "2", "--two-players"}).status == 2);
    CHECK(dialogue("", {"--clock", "5+3"}).status == 2);
}

TEST_CASE("a square off the board is never read as a piece letter or a capture") {
    const std::string move = GENERATE("k1 e2", "n1 f3", "x2 e4", "d2 x4");
    CHECK(dialogue("e4\ne5\nmove " + move + "\n").errors ==
          "[ERROR] That square is outside a1–h8.\n");
}

TEST_CASE("a pawn asked to become a king is not made a queen instead") {
    const ProcessResult result = dialogue("move a7 a8 k\n", {"--fen", "7k/P7/8/8/8/8/8/7K w"});
    CHECK(result.output.empty());
    CHECK_THAT(result.errors, ContainsSubstring("Q, R, B or N"));
}
