#include <X11/Xlib.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "tests/bench/window/benchmarks.hpp"

// Xlib's, which would rewrite our own names in the sources compiled after this one.
#undef KeyPress
#undef None

namespace madang::bench {
namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::duration<double, std::milli>;

// A program, from its start until it has shown a window. It is killed when this goes.
class Shown {
public:
    Shown(Display* display, const std::string& command) {
        std::istringstream line(command);
        std::vector<std::string> words(std::istream_iterator<std::string>(line), {});
        std::vector<char*> argv(words.size() + 1);
        std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
        XSync(display, True);
        const auto start = std::chrono::steady_clock::now();
        if (posix_spawn(&pid_, argv[0], nullptr, nullptr, argv.data(), environ) != 0) {
            throw std::runtime_error("cannot start " + command);
        }
        XEvent event{};
        while (event.type != MapNotify) XNextEvent(display, &event);
        took_ = std::chrono::steady_clock::now() - start;
    }
    Shown(const Shown&) = delete;
    Shown& operator=(const Shown&) = delete;
    ~Shown() {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }

    [[nodiscard]] double milliseconds() const { return took_.count(); }

    [[nodiscard]] double status(const std::string& field) const {
        std::ifstream file(fmt::format("/proc/{}/status", pid_));
        std::string word;
        while (file >> word && word != field + ":") {
        }
        double value = 0;
        file >> value;
        return value;
    }

    [[nodiscard]] double cpu_milliseconds() const {
        clockid_t clock = 0;
        timespec time{};
        clock_getcpuclockid(pid_, &clock);
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

private:
    pid_t pid_ = 0;
    Milliseconds took_{};
};

}  // namespace

void measure_launches(const std::vector<std::string>& commands, int rounds) {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) throw std::runtime_error("no display");
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);

    std::vector<std::vector<double>> times(commands.size());
    std::vector<std::vector<double>> cpu_times(commands.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < commands.size(); ++i) {
            {
                const Shown program(display, commands[i]);
                times[i].push_back(program.milliseconds());
                cpu_times[i].push_back(program.cpu_milliseconds());
            }
            std::this_thread::sleep_for(50ms);
        }
    }
    fmt::print("{:>10} {:>10} {:>10} {:>18}\n", "launch", "its CPU", "memory",
               "CPU in 3 s at rest");
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const Shown program(display, commands[i]);
        // Longer than a caret blinks.
        std::this_thread::sleep_for(6s);
        const double before = program.cpu_milliseconds();
        std::this_thread::sleep_for(3s);
        std::ranges::sort(times[i]);
        std::ranges::sort(cpu_times[i]);
        fmt::print("{:7.1f} ms {:7.1f} ms {:6.1f} MiB {:15.2f} ms   {}\n", times[i][rounds / 2],
                   cpu_times[i][rounds / 2], program.status("VmRSS") / 1024,
                   program.cpu_milliseconds() - before, commands[i]);
    }
    XCloseDisplay(display);
}

}  // namespace madang::bench
