#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace madang::testing {
namespace {

// Six words, so that day 252 has the first.
constexpr const char* kWords = "spill\nhello\nlabel\nspell\nllama\nworld\n";

ProcessResult play(std::string_view input, std::vector<std::string> options = {},
                   std::string_view book = kWords) {
    TempFolder folder;
    options.insert(options.end(), {"wordle", "--console", "--date", "2022-02-26", "--words",
                                   folder.write("words.txt", book)});
    return run_madang(options, input);
}

TEST_CASE("a win, in Korean") {
    const auto result = play("hello\nlabel\nspell\nspill\nignored\n", {"--lang", "ko"});
    CHECK(result.status == 0);
    CHECK(result.errors.empty());
    CHECK(result.output == R"(WORDLE을 6번 만에 맞춰 보세요.
시도의 결과는 타일의 색 변화로 나타납니다.
정답을 입력해 주세요.

⬜⬜🟨🟩⬜

정답을 입력해 주세요.

⬜⬜🟨🟩⬜
🟨⬜⬜⬜🟩

정답을 입력해 주세요.

⬜⬜🟨🟩⬜
🟨⬜⬜⬜🟩
🟩🟩⬜🟩🟩

정답을 입력해 주세요.

4/6

⬜⬜🟨🟩⬜
🟨⬜⬜⬜🟩
🟩🟩⬜🟩🟩
🟩🟩🟩🟩🟩

)");
}

TEST_CASE("a win in English, typed with spaces, capitals and a CR") {
    CHECK(play("  SpILL \r\n").output ==
          "Guess the WORDLE in 6 tries.\n"
          "The colours of the tiles show how close each guess was.\n"
          "Enter your guess.\n\n1/6\n\n🟩🟩🟩🟩🟩\n\n");
}

TEST_CASE("a loss names the answer") {
    const std::string input = "world\nworld\nworld\nworld\nworld\nspell\n";
    const auto result = play(input);
    CHECK(result.status == 0);
    CHECK_THAT(result.output, ContainsSubstring("\n\nX/6\n\n⬜⬜⬜🟩⬜\n"));
    CHECK_THAT(result.output, EndsWith("🟩🟩⬜🟩🟩\n\nThe word was spill.\n"));
    CHECK_THAT(play(input, {"--lang", "ko"}).output, EndsWith("\n\n정답은 spill입니다.\n"));
}

TEST_CASE("each bad guess has its own message and costs no try") {
    const std::string input = "hell\nhell0\ncrane\nspill\n";
    const auto english = play(input);
    CHECK(english.errors ==
          "[ERROR] A guess must have five letters\n"
          "[ERROR] Use only the letters A to Z\n"
          "[ERROR] CRANE is not in the word list\n");
    CHECK_THAT(english.output, ContainsSubstring("\n1/6\n"));
    CHECK(play(input, {"--lang", "ko"}).errors ==
          "[ERROR] 다섯 글자를 입력해야 합니다\n"
          "[ERROR] 영문자만 입력할 수 있습니다\n"
          "[ERROR] 단어 목록에 없는 단어입니다: CRANE\n");
}

TEST_CASE("hard mode says what a guess lacks") {
    const auto result = play("llama\nworld\nhello\nllama\nspill\n", {"--hard"});
    CHECK(result.errors == "[ERROR] Guess must contain L 2 times\n[ERROR] 4th letter must be L\n");
    CHECK_THAT(result.output, ContainsSubstring("\n3/6\n"));
}

TEST_CASE("the end of input ends the game without telling the answer") {
    const auto result = play("hello");
    CHECK(result.status == 0);
    CHECK_THAT(result.output, EndsWith("⬜⬜🟨🟩⬜\n\nEnter your guess.\n"));
}

TEST_CASE("the bundled book takes rare guesses unless it is strict") {
    const auto wide = run_madang({"wordle", "--console", "--date", "2022-02-26"}, "soare\nsmirk\n");
    CHECK_THAT(wide.output, ContainsSubstring("\n2/6\n"));
    CHECK(run_madang({"wordle", "--console", "--strict"}, "soare\n").errors ==
          "[ERROR] SOARE is not in the word list\n");
}

TEST_CASE("a bad word file is refused, with the cause and the line") {
    const auto bad = play("", {}, "spill\r\n\r\nhello wor1d\r\n");
    CHECK(bad.status == 1);
    CHECK(bad.output.empty());
    CHECK_THAT(bad.errors, StartsWith("[ERROR] ") &&
                               EndsWith("words.txt, line 3: \"wor1d\" is not a word of five "
                                        "letters from A to Z\n"));
    CHECK_THAT(play("", {}, "# nothing yet\n").errors, EndsWith("words.txt holds no words\n"));

    std::string huge;
    for (int count = 0; count <= 200'000; ++count) huge += "spill\n";
    CHECK_THAT(play("", {}, huge).errors, ContainsSubstring("at most 200,000 words"));
}

TEST_CASE("a missing, empty or binary word file and a folder each have their own message") {
    TempFolder folder;
    const auto [path, cause] = GENERATE_REF(table<std::string, std::string>({
        {"missing.txt", "exist"},
        {"blank.txt", "empty"},
        {"picture.png", "binary"},
        {".", "folder"},
    }));
    folder.write("blank.txt", "");
    folder.write("picture.png", std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16));
    for (const char* option : {"--words", "--guesses"}) {
        const auto result = run_madang({"wordle", "--console", option, folder.path(path)});
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, ContainsSubstring(folder.path(path)) && ContainsSubstring(cause));
    }
}

TEST_CASE("an impossible date is refused") {
    for (const char* date : {"2023-02-29", "2022-13-01", "yesterday"}) {
        const auto result = run_madang({"wordle", "--console", "--date", date});
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, StartsWith("[ERROR] ") && ContainsSubstring(date));
    }
}

}  // namespace
}  // namespace madang::testing
