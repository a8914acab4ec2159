// Times what a frame asks of the store, on the games of a data folder: `store_bench FOLDER`.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <thread>
#include <vector>

#include "engine/core/clock.hpp"
#include "engine/core/text_file.hpp"
#include "engine/store/store.hpp"

namespace madang {
namespace {

constexpr int kPage = 64;
constexpr Duration kFrame = 16ms;

void report(std::string_view label, int runs, const std::function<void(int)>& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        std::this_thread::sleep_for(kFrame);
        const auto start = std::chrono::steady_clock::now();
        work(run);
        times.push_back((std::chrono::steady_clock::now() - start) / 1.0ms);
    }
    std::ranges::sort(times);
    fmt::print("{:<44} median {:6.2f} ms   99% {:6.2f} ms   worst {:6.2f} ms\n", label,
               times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

void run(const std::filesystem::path& folder) {
    const SystemClock clock;
    report("open and close", 100, [&](int) { const Store store(folder, clock); });

    Store store(folder, clock);
    const int games = store.count({});
    report(fmt::format("a page anywhere in a history of {}", games), 100,
           [&](int run) { std::ignore = store.history({}, kPage, games / 100 * run); });

    SavedGame game;
    report("save a move", 300, [&](int run) {
        if (run % 100 == 0) game = store.begin({.kind = "chess", .mode = "bench"});
        store.append(game, "e2e4");
    });
    report("  baseline: write a file and wait for it", 100,
           [&](int) { std::ignore = write_file_atomically(folder / "baseline", "e2e4"); });
}

}  // namespace
}  // namespace madang

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::print(stderr, "usage: store_bench FOLDER\n");
        return 2;
    }
    madang::run(argv[1]);
    return 0;
}
