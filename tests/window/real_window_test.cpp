// The real executable in a real X window, played with xdotool and read back through the clipboard.
#include <thread>

#include "games/chess/module.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/stage/stage.hpp"

using namespace madang;

namespace {

using Words = std::vector<std::string>;

// An X server of its own, with one Madang on it at a time.
class Desktop {
public:
    void start(Words arguments) {
        arguments.insert(arguments.end(),
                         {"--data-dir", folder.path("data"), "--size", "1120x760", "--lang", "en"});
        Launch launch = testing::madang_launch(std::move(arguments));
        std::erase_if(launch.environment, [](const auto& pair) { return pair.first == "DISPLAY"; });
        launch.environment.emplace_back("DISPLAY", display_);
        game_ = ChildProcess::start(launch).value();
        const std::string found =
            run("xdotool", {"search", "--sync", "--onlyvisible", "--name", "Madang"});
        window_ = found.substr(0, found.find('\n'));
        run("xdotool", {"windowfocus", "--sync", window_});
    }

    void click(Vec2 at) {
        run("xdotool", {"mousemove", "--window", window_, std::to_string(static_cast<int>(at.x)),
                        std::to_string(static_cast<int>(at.y)), "click", "1"});
    }
    void type(const std::string& text) { run("xdotool", {"type", text}); }
    void press(const std::string& key) { run("xdotool", {"key", key}); }
    std::string title() { return run("xdotool", {"getwindowname", window_}); }

    // Presses Ctrl+C until the clipboard holds `part`, or for a long while.
    std::string copy_until(std::string_view part) {
        std::string text;
        for (int tries = 0; tries < 100 && text.find(part) == text.npos; ++tries) {
            press("ctrl+c");
            std::this_thread::sleep_for(100ms);
            text = run("xclip", {"-out", "-selection", "clipboard"});
        }
        return text;
    }

    ProcessResult quit() {
        press("ctrl+q");
        return game_->finish(deadline_in(60s)).value();
    }
    void kill() { game_.reset(); }

    testing::TempFolder folder;

private:
    std::string run(const char* program, Words arguments) {
        const Launch launch{.program = program,
                            .arguments = std::move(arguments),
                            .environment = {{"DISPLAY", display_}}};
        return run_process(launch, {}, deadline_in(60s)).value().output;
    }

    ChildProcess server_ = ChildProcess::start({.program = "Xvfb",
                                                .arguments = {"-displayfd", "1", "-noreset",
                                                              "-screen", "0", "1280x800x24"}})
                               .value();
    std::string display_ = ":" + server_.read_line(deadline_in(60s)).value();
    std::optional<ChildProcess> game_;
    std::string window_;
};

// Asks the same screen, headless, where its board is.
Rect find_board() {
    testing::Stage stage;
    stage.open(*chess::make_module(), {{"--two-players", ""}});
    return stage.rect_of("board");
}

}  // namespace

TEST_CASE_METHOD(Desktop, "a checkmate is clicked out in a real window") {
    const Rect board = find_board();
    start({"chess", "--two-players"});
    CHECK_THAT(title(), StartsWith("Chess"));
    for (const std::string_view square : {"f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4"}) {
        click(board.column(square[0] - 'a', 8).row('8' - square[1], 8).center());
    }
    CHECK_THAT(copy_until("Qh4#"), ContainsSubstring("1. f3 e5 2. g4 Qh4# 0-1"));
    const ProcessResult end = quit();
    CHECK(end.status == 0);
    CHECK(end.errors == "");
}

TEST_CASE_METHOD(Desktop, "a Wordle win is typed in a real window, and outlives a kill") {
    const std::string words = folder.write("words.txt", "spill hello label spell");
    const std::string share = "Wordle 252 3/6\n\n⬜⬜🟨🟩⬜\n🟩🟩⬜🟩🟩\n🟩🟩🟩🟩🟩";
    start({"wordle", "--words", words, "--date", "2022-02-26"});
    for (const char* guess : {"hello", "spell", "spill"}) {
        type(guess);
        press("Return");
    }
    CHECK_THAT(copy_until("3/6"), StartsWith(share));
    kill();
    CHECK_THAT(testing::run_madang({"export", "-", "--data-dir", folder.path("data")}).output,
               ContainsSubstring(R"("moves":["hello","spell","spill"])"));
}
