#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace madang::testing {
namespace {

constexpr const char* kOpening = "가위(1), 바위(2), 보(3)! <종료 : 0> : ";
constexpr const char* kAttack = "[사용자 턴] 묵(1), 찌(2), 빠(3)! <종료 : 0> : ";
constexpr const char* kDefend = "[컴퓨터 턴] 묵(1), 찌(2), 빠(3)! <종료 : 0> : ";
constexpr const char* kRefusal = "잘못된 입력입니다. 다시 시도해주세요\n";

std::string joined(std::initializer_list<const char*> pieces) {
    std::string text;
    for (const char* piece : pieces) text += piece;
    return text;
}

ProcessResult play(const char* computer, std::string_view input) {
    return run_madang({"mukjjippa", "--console", "--computer", computer, "--lang", "ko"}, input);
}

TEST_CASE("A match in which the attack changes hands") {
    const ProcessResult result = play("R", "2\n ３\r\n2\n3\n1\n");
    CHECK(result.output == joined({kOpening, "사용자: 바위, 컴퓨터: 바위\n비겼습니다!\n",    //
                                   kOpening, "사용자: 보, 컴퓨터: 바위\n이겼습니다!\n",      //
                                   kAttack, "사용자: 찌, 컴퓨터: 묵\n컴퓨터의 턴입니다.\n",  //
                                   kDefend, "사용자: 빠, 컴퓨터: 묵\n사용자의 턴입니다.\n",  //
                                   kAttack, "사용자: 묵, 컴퓨터: 묵\n사용자의 승리!\n"}));
    CHECK(result.status == 0);
}

TEST_CASE("Bad input repeats the opening, and later is a foul that uses up no hand") {
    const ProcessResult result = play("SR", "x\n2\n4\n\n1\n");
    CHECK(result.output == joined({kOpening, kRefusal,                                     //
                                   kOpening, "사용자: 바위, 컴퓨터: 가위\n이겼습니다!\n",  //
                                   kAttack, kRefusal, kDefend, kRefusal,                   //
                                   kDefend, "사용자: 묵, 컴퓨터: 묵\n컴퓨터의 승리!\n"}));
    CHECK(result.errors.empty());
}

TEST_CASE("0 or the end of input quits in either phase") {
    CHECK(play("R", "0\n1\n").output == joined({kOpening, "게임종료\n"}));
    CHECK_THAT(play("R", "1\n0\n").output,
               EndsWith(joined({"졌습니다!\n", kDefend, "게임종료\n"})));
    CHECK(play("R", "").status == 0);
    CHECK(play("R", "1\n").status == 0);
}

TEST_CASE("Every match is played, with the score after each") {
    const ProcessResult result = run_madang(
        {"mukjjippa", "--console", "--computer", "r", "--matches", "3"}, "3\n1\n3\n1\n1\n1\n");
    CHECK_THAT(result.output, ContainsSubstring("You win the match!\nScore: you 2, computer 0\n"));
    CHECK_THAT(result.output, EndsWith("You: rock, computer: rock\nThe computer wins the match!\n"
                                       "Score: you 2, computer 1\n"));
}

TEST_CASE("A long run of ties stays in the opening") {
    std::string input;
    for (int tie = 0; tie < 100'000; ++tie) input += "2\n";
    const ProcessResult result = play("R", input + "0\n");
    CHECK(result.output.find("턴") == std::string::npos);
    CHECK(result.output.ends_with("게임종료\n"));
}

TEST_CASE("A seed fixes the computer's hands") {
    const auto hands = [](const char* seed) {
        return run_madang({"mukjjippa", "--console", "--matches", "9", "--seed", seed},
                          "1\n2\n3\n1\n1\n2\n3\n3\n")
            .output;
    };
    CHECK(hands("1") == hands("1"));
    CHECK(hands("1") != hands("2"));
}

TEST_CASE("Wrong options have status 2") {
    CHECK_THAT(play("RXP", "").errors, StartsWith("[ERROR] --computer"));
    CHECK(play("RXP", "").status == 2);
    CHECK(run_madang({"mukjjippa", "--console", "--level", "hard"}).status == 2);
    CHECK(run_madang({"mukjjippa", "--console", "--matches", "0"}).status == 2);
}

TEST_CASE("replay scores each section of a file however it was saved") {
    TempFolder folder;
    const std::string path = folder.write("내 기록.txt", "\xEF\xBB\xBF# fixed\r\nSSSS\tRRRR\r\n");
    const std::string line = "fixed: wins 100.0%, losses 0.0%, margin +100.0 (1 game, 4 throws)\n";
    CHECK(run_madang({"mukjjippa", "replay", path}).output == line);
    CHECK(run_madang({"mukjjippa", "replay", "-"}, "# fixed\nssss rrrr").output == line);
}

TEST_CASE("replay names what is wrong with its file") {
    const ProcessResult result = run_madang({"mukjjippa", "replay", "-"}, "RP SX\n");
    CHECK(result.errors == "[ERROR] Line 1, column 5: 'X' is not a hand. Use R, P and S.\n");
    CHECK(result.status == 1);
    CHECK_THAT(run_madang({"mukjjippa", "replay", "absent.txt"}).errors,
               ContainsSubstring("absent.txt"));
}

}  // namespace
}  // namespace madang::testing
