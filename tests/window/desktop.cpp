#include "tests/window/desktop.hpp"

#include <thread>

#include "engine/core/clock.hpp"
#include "engine/core/scan.hpp"
#include "tests/support/program.hpp"

namespace madang::testing {
namespace {

constexpr auto kPatience = 60s;

ChildProcess start_or_throw(const Launch& launch) {
    auto process = ChildProcess::start(launch);
    if (!process) throw std::runtime_error("Cannot start " + launch.program.string());
    return *std::move(process);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const Deadline deadline = deadline_in(kPatience);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(50ms);
    }
    return true;
}

Desktop::Desktop()
    : server_(start_or_throw({.program = "Xvfb",
                              .arguments = {"-displayfd", "1", "-noreset", "-nocursor", "-fbdir",
                                            folder.path(), "-screen", "0", "1120x760x24"}})) {
    set_variable("DISPLAY", ":" + server_.read_line(deadline_in(kPatience)).value());
    // The desktop that runs the tests must not lend them its input method.
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "IBUS_ADDRESS", "SDL_IM_MODULE",
                             "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XMODIFIERS"}) {
        set_variable(name, std::nullopt);
    }
}

void Desktop::start(Words arguments) {
    if (std::ranges::count(arguments, "--lang") == 0)
        arguments.insert(arguments.end(), {"--lang", "en"});
    arguments.insert(arguments.end(), {"--data-dir", folder.path("data"), "--size", "1120x760"});
    Launch launch = madang_launch(std::move(arguments));
    for (const auto& variable : environment_) {
        std::erase_if(launch.environment,
                      [&](const auto& other) { return other.first == variable.first; });
        launch.environment.push_back(variable);
    }
    game_ = start_or_throw(launch);
    const std::string found =
        run("xdotool", {"search", "--sync", "--onlyvisible", "--class", "madang"});
    window_ = found.substr(0, found.find('\n'));
    focus_window();
}

ProcessResult Desktop::quit() {
    press("ctrl+q");
    return game_->finish(deadline_in(kPatience)).value();
}

void Desktop::click(Vec2 at) {
    run("xdotool", {"mousemove", "--window", window_, std::to_string(static_cast<int>(at.x)),
                    std::to_string(static_cast<int>(at.y)), "click", "1"});
}

void Desktop::type(const std::string& text) {
    run("xdotool", {"type", "--delay", "0", text});
}

void Desktop::press(std::string_view keys) {
    Words arguments{"key"};
    while (!keys.empty()) arguments.emplace_back(take_until(keys, ' '));
    run("xdotool", std::move(arguments));
}

void Desktop::focus_window() {
    run("xdotool", {"windowfocus", "--sync", window_});
}

std::string Desktop::title() {
    const std::string line = run("xdotool", {"getwindowname", window_});
    return line.substr(0, line.find('\n'));
}

std::string Desktop::process_id() {
    return std::to_string(std::stoi(run("xdotool", {"getwindowpid", window_})));
}

std::string Desktop::clipboard() {
    return run("xclip", {"-out", "-selection", "clipboard"});
}

std::string Desktop::copy_until(std::string_view part) {
    std::string text;
    eventually([&] {
        press("ctrl+54");  // By its place, since not every layout has a C.
        text = clipboard();
        return text.find(part) != text.npos;
    });
    return text;
}

std::string Desktop::screen() {
    // Xvfb keeps the screen as an XWD file, which ends with the pixels.
    const std::string file = read_file(folder.path("Xvfb_screen0"));
    return file.substr(file.size() - std::size_t{1120} * 760 * 4);
}

std::string Desktop::run(const std::string& program, Words arguments) {
    return spawn(program, std::move(arguments)).finish(deadline_in(kPatience)).value().output;
}

ChildProcess Desktop::spawn(const std::string& program, Words arguments) {
    return start_or_throw(
        {.program = program, .arguments = std::move(arguments), .environment = environment_});
}

void Desktop::set_variable(const std::string& name, std::optional<std::string> value) {
    std::erase_if(environment_, [&](const auto& variable) { return variable.first == name; });
    environment_.emplace_back(name, std::move(value));
}

}  // namespace madang::testing
