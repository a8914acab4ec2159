#include <thread>

#include "engine/platform/windows/handle.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/windows/puppet.hpp"

namespace madang::testing {
namespace {

ProcessResult run_to_end(const Launch& launch, std::string_view input = {}) {
    return run_process(launch, input, in_good_time()).value();
}

TEST_CASE("each argument arrives as it was, with no shell between") {
    const std::vector<std::string> words{
        "arguments", "",     "two words", "마당 🟩",    R"(a"b)",   R"(C:\folder\)",
        R"(\\")",    "\t*?", "%PATH%",    "& echo | ^", R"(a\\b c)"};
    std::string lines;
    for (const std::string& word : words) lines += word + '\n';
    CHECK(run_to_end(puppet(words)).output == lines);
}

TEST_CASE("a child's variables are set and removed, in any case of letters") {
    Launch launch = puppet({"variable", "Path"});
    CHECK(run_to_end(launch).output.size() > 1);
    launch.environment = {{"pATH", "내 폴더"}};
    CHECK(run_to_end(launch).output == "내 폴더\n");
    launch.environment = {{"pATH", std::nullopt}};
    CHECK(run_to_end(launch).output == "\n");
}

TEST_CASE("more than a pipe holds goes both ways, byte for byte") {
    std::string bytes;
    while (bytes.size() < 300'000) bytes += "마당\r\n\x1A\n" + std::to_string(bytes.size());
    CHECK((run_to_end(puppet({"copy"}), bytes).output == bytes));
}

TEST_CASE("a child's status and errors come back, though it reads none of its input") {
    const ProcessResult result = run_to_end(puppet({"fail"}), std::string(300'000, 'x'));
    CHECK(result.status == 3);
    CHECK(result.errors == "failed");
}

TEST_CASE("what is no program is not started") {
    TempFolder folder;
    const auto error_of = [](const std::filesystem::path& program) {
        return ChildProcess::start({.program = program}).error();
    };
    folder.write("engine.bat", "echo hello");
    folder.write("text.exe", "hello");
    CHECK(error_of(folder.at("absent")) == ProcessError::NotFound);
    CHECK(error_of(folder.at("engine.bat")) == ProcessError::NotExecutable);
    CHECK(error_of(folder.at("text.exe")) == ProcessError::NotExecutable);
    CHECK(find_program("cmd"));
}

TEST_CASE("a wait for a silent child times out, and can be cancelled") {
    auto child = ChildProcess::start(puppet({"engine"})).value();
    CHECK(child.read_line(deadline_in(20ms)).error() == ProcessError::TimedOut);
    // Often, since the waiter and the canceller race to finish.
    for (int round = 0; round < 200; ++round) {
        std::stop_source stop;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(1ms);
            stop.request_stop();
        });
        REQUIRE(child.read_line(deadline_in(24h), stop.get_token()).error() ==
                ProcessError::Cancelled);
    }
}

TEST_CASE("a child dies with its parent, dropped or killed") {
    std::optional parent = ChildProcess::start(puppet({GENERATE("sleep", "parent")})).value();
    const DWORD id = std::stoul(parent->read_line(in_good_time()).value());
    const platform::Handle sleeper = platform::own(OpenProcess(SYNCHRONIZE, FALSE, id));
    REQUIRE(WaitForSingleObject(sleeper.get(), 0) == WAIT_TIMEOUT);
    GENERATE(true, false) ? parent->send(Signal::Kill) : parent.reset();
    CHECK(WaitForSingleObject(sleeper.get(), 60'000) == WAIT_OBJECT_0);
}

TEST_CASE("madang.com passes on arguments, pipes and the status") {
    Launch launch = madang_launch({"baseball", "--console", "--lang", "ko", "--secret", "425"});
    const std::string direct = run_madang(launch, "456\n가\n").output;
    launch.program += ".com";
    CHECK(run_madang(launch, "456\n가\n").output == direct);
    launch.arguments = {"워들 \"놀이\""};
    const ProcessResult refused = run_madang(launch);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, ContainsSubstring("'워들 \"놀이\"'"));
}

}  // namespace
}  // namespace madang::testing
