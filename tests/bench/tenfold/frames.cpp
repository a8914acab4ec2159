#include <sys/resource.h>

#include <ctime>

#include "engine/app/app.hpp"
#include "engine/platform/locale.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/school/session/sitting.hpp"
#include "games/chess/session/library.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/router.hpp"
#include "tests/bench/tenfold/tenfold.hpp"
#include "tests/games/chess/openings/large_lines.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::bench {
namespace {

// The loop's own, so that other work on the machine does not show.
double cpu_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

class Sitter {
public:
    explicit Sitter(const std::string& folder) : stage({.data_folder = folder}) {
        stage.clock().set_local(SystemClock().today(), 12h);
    }

    // The action, and then frames for as long as `goes_on`: by default, while there is any work.
    void time(std::string_view name, const std::function<void()>& action,
              const std::function<bool()>& goes_on = {}) {
        const Jobs& jobs = stage.context().jobs;
        double worst = frame(action);
        int frames = 1;
        for (; goes_on ? goes_on() : jobs.busy(); ++frames) {
            jobs.wait();
            worst = std::max(worst, frame([this] { stage.step(); }));
        }
        fmt::print("{:7.1f} ms at worst of {:5} frames   {}\n", worst, frames, name);
    }
    void click(std::string_view name, std::string_view control) {
        time(name, [&] { stage.click(control); });
    }
    void choose(std::string_view name, std::string_view tab) {
        time(name, [&] { stage.press_named(tab); });
    }
    void open_menu() {
        time("the menu", [this] {
            router.open_menu();
            stage.step();
        });
    }

    const GameModules games = launcher::all_games();
    testing::Stage stage;
    launcher::Router router{stage.context(), games};

private:
    double frame(const std::function<void()>& action) {
        const double start = cpu_milliseconds();
        action();
        stage.app().present();
        return cpu_milliseconds() - start;
    }
};

void time_puzzle(Sitter& sitter) {
    testing::Stage& stage = sitter.stage;
    sitter.click("opening a puzzle", "rated");
    const chess::Attempt attempt =
        chess::Sitting::open(stage.store(), stage.clock(), chess::rated_course(Language::English))
            .value()
            .attempt();
    for (std::size_t ply = 0; ply < attempt.ahead().size(); ply += 2) {
        stage.settle();
        stage.type(to_uci(attempt.ahead()[ply], chess::Variant::Standard));
        sitter.time(ply + 1 < attempt.ahead().size() ? "a move of it" : "finishing it",
                    [&] { stage.press(Key::Enter); });
    }
    sitter.click("the next puzzle", "next");
    sitter.click("back to Train", "back");
}

void time_repertoire(Sitter& sitter) {
    testing::Stage& stage = sitter.stage;
    const std::string lines = chess::large_lines(20'000);
    const auto undo = [&] { sitter.time("undoing that", [&] { stage.ctrl('z'); }); };
    sitter.choose("Openings", "Openings");
    for (const bool is_kept : {false, true}) {
        sitter.time("pasting lines of 20,000 half-moves", [&] { stage.paste(lines); });
        sitter.click("adding them", "as-white");
        if (!is_kept) undo();
    }
    sitter.click("unticking their first move", "keep.e4");
    sitter.click("removing it", "confirm");
    undo();
    stage.click("more");
    stage.click("clear");
    sitter.click("removing all", "confirm");
}

}  // namespace

void time_actions(const std::string& data_folder) {
    Sitter sitter(data_folder);
    testing::Stage& stage = sitter.stage;
    sitter.open_menu();
    fmt::print("{}\n",
               stage.shows("3,650-day streak") ? "(with a ten-year streak)" : "(no streak)");
    sitter.click("opening chess", "chess");
    if (!stage.has("rated")) sitter.choose("Train", "Train");
    time_puzzle(sitter);
    sitter.click("opening the mistakes that are due", "practise");
    stage.click("back");
    sitter.choose("Insights", "Insights");
    time_repertoire(sitter);
    sitter.choose("Play", "Play");
    sitter.choose("Train", "Train");
    while (stage.depth() > 1) sitter.click("leaving chess", "back");
    sitter.click("Statistics", "statistics");
    sitter.choose("Statistics of chess", "Chess");
    sitter.choose("History", "History");
    sitter.time("the end of History", [&] { stage.press(Key::End); });
}

void time_review_all(const std::string& data_folder, const std::string& pgn_file) {
    Sitter sitter(data_folder);
    testing::Stage& stage = sitter.stage;
    sitter.open_menu();
    sitter.time("listing the file's games", [&] { stage.drop_file(pgn_file); });
    sitter.time(
        "Review all: adding them", [&] { stage.click("review-all"); },
        [&] { return stage.shows("Adding games"); });
    sitter.time(
        "Review all: the first reviews", [] {}, [&] { return !stage.shows("Reviewing: 3 of"); });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{} MB at most, with {} games still to review\n", usage.ru_maxrss / 1024,
               chess::games_to_review(stage.store()).size());
}

}  // namespace madang::bench
