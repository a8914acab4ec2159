// `madang wordle solve` and `madang wordle review`, run as a user would.
#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace madang::testing {
namespace {

// The tool, on seven answers that differ only in their first letter.
ProcessResult run_on_trap(std::vector<std::string> arguments) {
    TempFolder folder;
    arguments.insert(
        arguments.begin(),
        {"wordle", "--words", folder.write("a.txt", "batch catch hatch latch match patch watch"),
         "--guesses", folder.write("g.txt", "blimp clomp fuzzy")});
    return run_madang(std::move(arguments));
}

void check_refused(std::vector<std::string> arguments, const std::string& cause) {
    const ProcessResult result = run_on_trap(std::move(arguments));
    CHECK(result.status == 1);
    CHECK(result.output.empty());
    CHECK_THAT(result.errors, StartsWith("[ERROR] " + cause));
    CHECK(std::ranges::count(result.errors, '\n') == 1);
}

TEST_CASE("solve prints the totals, and calls them best only with --exact") {
    const std::string totals =
        "First guess: blimp\nAnswers: 7\nTotal: 17\nMean: 2.4286\nWorst: 4\nLost: 0\n";
    const ProcessResult exact = run_on_trap({"solve", "--first", "BLIMP", "--exact"});
    CHECK(exact.status == 0);
    CHECK(exact.output == totals + "Proven best for this first guess.\n");
    CHECK(run_on_trap({"solve", "--first", "blimp"}).output ==
          totals + "Found by a quick search; --exact proves the optimum.\n");
    CHECK_THAT(run_on_trap({"solve", "--exact"}).output,
               EndsWith("Proven best of all first guesses.\n"));
}

TEST_CASE("solve counts the games that hard mode loses") {
    CHECK_THAT(run_on_trap({"solve", "--hard", "--first", "batch", "--lang", "ko"}).output,
               ContainsSubstring("합계: 28\n평균: 4.0000\n최악: 7\n실패: 1\n"));
}

TEST_CASE("solve --paths prints each answer's guesses") {
    CHECK(run_on_trap({"solve", "--first", "blimp", "--paths"}).output ==
          "blimp,batch\nblimp,catch\nblimp,catch,hatch\nblimp,latch\nblimp,match\nblimp,patch\n"
          "blimp,catch,hatch,watch\n");
}

TEST_CASE("solve refuses a first guess that could not be played") {
    check_refused({"solve", "--first", "crane"}, "--first \"crane\": ");
    check_refused({"solve", "--first", "cat"}, "--first \"cat\": ");
    check_refused({"solve", "--first", ""}, "--first \"\": ");
}

TEST_CASE("review reports on each guess") {
    const ProcessResult result = run_on_trap({"review", "hatch", "blimp", "fuzzy", "HATCH"});
    CHECK(result.status == 0);
    CHECK(result.output == R"(1. BLIMP ⬜⬜⬜⬜⬜  7 → 3 words left
   Skill 100, luck 21 (2.43 guesses expected)
   No guess was better.
   Left: catch, hatch, watch

2. FUZZY ⬜⬜⬜⬜⬜  3 → 3 words left
   Skill 0, luck 50 (3.00 guesses expected)
   Best guess: CATCH (2.00 guesses expected)
   Left: catch, hatch, watch

3. HATCH 🟩🟩🟩🟩🟩  found among 3 words
   Skill 100, luck 83 (2.00 guesses expected)
   No guess was better.

3/6: skill 67, luck 51
)");
}

TEST_CASE("review names the risk of a loss, and takes an unfinished game") {
    const std::string report = run_on_trap({"review", "--hard", "watch", "batch"}).output;
    CHECK_THAT(report, ContainsSubstring("(4.00 guesses expected, 85% to win)"));
    CHECK_THAT(report, ContainsSubstring("Unfinished: skill"));
}

TEST_CASE("review does not call an unproven guess the best") {
    const std::string report = run_madang({"wordle", "review", "spill", "fuzzy"}).output;
    CHECK_THAT(report, ContainsSubstring("Coach's pick: ") && !ContainsSubstring("Best"));
}

TEST_CASE("review --json keeps its format") {
    std::string json = run_on_trap({"review", "--json", "latch", "blimp"}).output;
    std::erase_if(json, [](char byte) { return byte == ' ' || byte == '\n'; });
    CHECK(json == R"({"answer":"latch","hard":false,"result":"unfinished","skill":100,"luck":71,)"
                  R"("guesses":[{"guess":"blimp","marks":["grey","yellow","grey","grey","grey"],)"
                  R"("words_before":7,"words_left":1,"remaining":["latch"],"skill":100,"luck":71,)"
                  R"("expected_guesses":2.428571,"win_chance":1.0,"suggestion":{"guess":"blimp",)"
                  R"("expected_guesses":2.428571,"win_chance":1.0,"proven":true}}]})");
}

TEST_CASE("review names the argument that it refuses") {
    check_refused({"review", "crane", "batch"}, "ANSWER \"crane\": ");
    check_refused({"review", "blimp", "batch"}, "ANSWER \"blimp\" is accepted as a guess but");
    check_refused({"review", "watch", "batch", "b4tch"}, "Guess 2 \"b4tch\": ");
    check_refused({"review", "watch", "crane"}, "Guess 1 \"crane\": ");
    check_refused({"review", "--hard", "watch", "batch", "blimp"}, "Guess 2 \"blimp\": 2nd letter");
    check_refused({"review", "watch", "watch", "batch"}, "Guess 2 \"batch\": the game was already");
    CHECK(run_on_trap({"review", "watch"}).status == 2);
}

}  // namespace
}  // namespace madang::testing
