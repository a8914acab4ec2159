#include "games/calculator/rules/calculator.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace madang::calculator {
namespace {

using namespace std::string_literals;
using testing::run_madang;

constexpr std::string_view kPrompt = "덧셈할 문자열을 입력해 주세요.\n";

ProcessResult dialogue(std::string_view input) {
    return run_madang({"calculator", "--console", "--lang", "ko"}, input);
}

// The one line on standard error of a run that failed.
std::string error_of(const ProcessResult& result) {
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, StartsWith("[ERROR] "));
    CHECK(result.errors.find('\n') == result.errors.size() - 1);
    return result.errors;
}

TEST_CASE("the dialogue reads one line and gives its sum") {
    for (const char* line : {"1,2:3\n7\n", "  //;\\n1;2;3 \r\n", "//; ₩n1; 5; \n", "１，５"}) {
        const ProcessResult result = dialogue(line);
        CHECK(result.output == std::string(kPrompt) + "결과 : 6\n");
        CHECK(result.status == 0);
    }
    CHECK(dialogue("\n").output == std::string(kPrompt) + "결과 : 0\n");
    CHECK(dialogue("").output == kPrompt);
    CHECK(dialogue("").status == 0);
    CHECK(run_madang({"calculator", "--console", "--decimals"}, "0.1,0.2\n").output ==
          "Enter the text to add up.\nResult : 0.3\n");
}

TEST_CASE("each error has its own message, and ends the dialogue with status 1") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"-1,2,3", "1번째 글자: 음수는"},
        {"1,2a3,10", "4번째 글자: 'a' 문자는"},
        {"1 2", "2번째 글자: 숫자 중간에 공백"},
        {"1.5", "--decimals"},
        {"1,2//;\\n3", "맨 앞에서만"},
        {"//;\\n1;2;3//*\\n6", "한 번만"},
        {"//\\n1", "비어 있습니다"},
        {"//;1", "끝나지 않았습니다"},
        {"//5\\n1", "숫자를 넣을 수 없습니다"},
    }));
    const ProcessResult result = dialogue(line + "\n");
    CHECK_THAT(error_of(result), ContainsSubstring(message));
    CHECK(result.output == kPrompt);
}

TEST_CASE("a text or a file gives the bare sum") {
    testing::TempFolder folder;
    CHECK(run_madang({"calculator", "//;\\n1;2;3"}).output == "6\n");
    CHECK(run_madang({"calculator", ""}).output == "0\n");
    CHECK(run_madang({"calculator", "--file", "-"}, "1\r\n2\r\n").output == "3\n");
    const std::string utf16 = folder.write("내 숫자.txt",
                                           "\xFF\xFE"
                                           "4\0,\0"
                                           "5\0\r\0\n\0"s);
    CHECK(run_madang({"calculator", "--file", utf16}).output == "9\n");
    CHECK_THAT(error_of(run_madang({"calculator", "-1,2,3"})), ContainsSubstring("Negative"));
    CHECK(run_madang({"calculator", "1", "--file", utf16}).status == 2);
}

TEST_CASE("a bad file is refused with the cause") {
    testing::TempFolder folder;
    const auto refusal = [](const std::string& path) {
        return error_of(run_madang({"calculator", "--file", path}));
    };
    CHECK_THAT(refusal(folder.path("absent")), ContainsSubstring("does not exist"));
    CHECK_THAT(refusal(folder.path()), ContainsSubstring("is a folder"));
    CHECK_THAT(refusal(folder.write("empty", "")), ContainsSubstring("is empty"));
    CHECK_THAT(refusal(folder.write("bad", "1\n2,x\n")), ContainsSubstring("Line 2, character 3"));

    const std::string too_long(kTextLimit + 1, '1');
    CHECK_THAT(refusal(folder.write("long", too_long)), ContainsSubstring("16 MiB"));
    CHECK_THAT(error_of(dialogue(too_long)), ContainsSubstring("16 MiB"));
}

TEST_CASE("an endless file is refused", "[posix]") {
    CHECK_THAT(error_of(run_madang({"calculator", "--file", "/dev/zero"})),
               ContainsSubstring("binary"));
}

}  // namespace
}  // namespace madang::calculator
