#include <algorithm>
#include <set>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace madang::testing {
namespace {

ProcessResult play(std::string_view input, const char* language = "ko") {
    return run_madang({"baseball", "--console", "--secret", "425,589", "--lang", language}, input);
}

TEST_CASE("Two games in Korean") {
    const ProcessResult result = play("123\n 456 \r\n７８９\n425\n1\n589\n2\n");
    CHECK(result.output ==
          "숫자 야구 게임을 시작합니다.\n"
          "숫자를 입력해주세요.\n1스트라이크\n"
          "숫자를 입력해주세요.\n1볼 1스트라이크\n"
          "숫자를 입력해주세요.\n낫싱\n"
          "숫자를 입력해주세요.\n3스트라이크\n"
          "3개의 숫자를 모두 맞히셨습니다! 게임 종료\n"
          "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n"
          "숫자를 입력해주세요.\n3스트라이크\n"
          "3개의 숫자를 모두 맞히셨습니다! 게임 종료\n"
          "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n");
    CHECK(result.errors.empty());
    CHECK(result.status == 0);
}

TEST_CASE("Four digits with 0 in English, to the end of input") {
    const ProcessResult result = run_madang(
        {"baseball", "--console", "--digits", "4", "--zero", "--secret", "0123"}, "0312\n0123");
    CHECK(result.output ==
          "Let's play number baseball.\n"
          "Enter your guess.\n3 balls 1 strike\n"
          "Enter your guess.\n4 strikes\n"
          "You got all 4 digits! Game over\n"
          "Enter 1 to play again, or 2 to quit.\n");
    CHECK(result.status == 0);
    CHECK(play("").status == 0);
}

TEST_CASE("Bad input is one error line and status 1") {
    const auto [input, message] = GENERATE(table<std::string, std::string>({
        {"1234", "A code is 3 digits long, not 4."},
        {"", "A code is 3 digits long, not 0."},
        {"1a3", "'a' is not a digit."},
        {"103", "There is no 0 in this game: use 1 to 9."},
        {"113", "1 is repeated: the digits must all differ."},
        {"425\n3", "The reply must be 1 (play again) or 2 (quit), not '3'."},
    }));
    const ProcessResult result = play(input + "\n", "en");
    CHECK(result.errors == "[ERROR] " + message + "\n");
    CHECK(result.status == 1);
    CHECK_THAT(play(input + "\n").errors, StartsWith("[ERROR] "));
}

TEST_CASE("A secret that is no code is a wrong command line") {
    for (const char* secret : {"112", "123,", "0123"}) {
        const ProcessResult result = run_madang({"baseball", "--console", "--secret", secret});
        CHECK_THAT(result.errors, StartsWith("[ERROR] --secret '"));
        CHECK(result.status == 2);
    }
    CHECK(run_madang({"baseball", "--console", "--digits", "5"}).status == 2);
}

TEST_CASE("A seed fixes the secret") {
    const auto calls = [](const char* seed) {
        return run_madang({"baseball", "--console", "--seed", seed}, "123\n456\n147\n258\n").output;
    };
    CHECK(calls("1") == calls("1"));
    CHECK(calls("1") != calls("2"));
}

TEST_CASE("solve prints the totals") {
    CHECK(run_madang({"baseball", "solve"}).output ==
          "Secrets: 504\nTotal: 2337\nMean: 4.6369\nWorst: 6\n");
}

TEST_CASE("solve --paths has a line for each secret") {
    const std::string output = run_madang({"baseball", "solve", "--paths"}).output;
    std::set<std::string> secrets;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) secrets.insert(line.substr(line.size() - 3));
    CHECK_THAT(output, StartsWith("123\n123,"));
    CHECK(secrets.size() == 504);
    CHECK(std::ranges::count(output, ',') == 2337 - 504);
}

}  // namespace
}  // namespace madang::testing
