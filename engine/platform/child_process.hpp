// Another program, started without a shell and spoken to through pipes. Every wait has a deadline
// and can be cancelled, what is read is bounded, and the program and whatever it starts end when
// the ChildProcess does, or when we are killed.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

namespace madang {

struct Launch {
    // A bare name is looked for on PATH.
    std::filesystem::path program;
    std::vector<std::string> arguments{};
    // Changes to our own environment; a name without a value is removed.
    std::vector<std::pair<std::string, std::optional<std::string>>> environment{};
    // Standard error is thrown away unless this is set.
    bool keep_errors = false;
};

enum class ProcessError : std::uint8_t {
    NotFound,
    NotExecutable,
    CannotStart,
    Closed,
    TimedOut,
    Cancelled,
    TooMuchOutput,
};

enum class Signal : std::uint8_t { Interrupt, Terminate, Kill };

struct ProcessResult {
    // The exit status, or 128 plus the number of the signal that ended it, as in a shell.
    int status = 0;
    std::string output;
    std::string errors;
};

using Deadline = std::chrono::steady_clock::time_point;

[[nodiscard]] inline Deadline deadline_in(std::chrono::milliseconds time) {
    return std::chrono::steady_clock::now() + time;
}

class NativeProcess;

// For one thread at a time, which need not be the one that started it.
class ChildProcess {
public:
    static constexpr std::size_t kMaxLineBytes = std::size_t{64} << 10U;
    static constexpr std::size_t kMaxOutputBytes = std::size_t{64} << 20U;

    [[nodiscard]] static tl::expected<ChildProcess, ProcessError> start(const Launch& launch);

    ChildProcess(ChildProcess&& other) noexcept;
    ChildProcess& operator=(ChildProcess&& other) noexcept;
    ~ChildProcess();

    // Never blocks: what the pipe cannot take now is sent during the next wait.
    void write(std::string_view text);
    void send(Signal signal);

    // The next line of standard output, without its line end.
    [[nodiscard]] tl::expected<std::string, ProcessError> read_line(
        Deadline deadline, const std::stop_token& stop = {});

    // Ends the program's input, waits for it to exit, and gives the output not yet read.
    [[nodiscard]] tl::expected<ProcessResult, ProcessError> finish(
        Deadline deadline, const std::stop_token& stop = {});

private:
    explicit ChildProcess(std::unique_ptr<NativeProcess> native);

    void flush_input();
    [[nodiscard]] std::optional<std::string> take_line();
    [[nodiscard]] tl::expected<void, ProcessError> exchange(Deadline deadline,
                                                            const std::stop_token& stop);

    std::unique_ptr<NativeProcess> native_;
    std::string input_;
    std::size_t input_sent_ = 0;
    std::string output_;
    std::string errors_;
};

// Runs a program to its end with `input` as its standard input.
[[nodiscard]] tl::expected<ProcessResult, ProcessError> run_process(
    const Launch& launch, std::string_view input, Deadline deadline,
    const std::stop_token& stop = {});

// The executable called `name` on PATH, or else in one of `more_folders`.
[[nodiscard]] std::optional<std::filesystem::path> find_program(
    std::string_view name, const std::vector<std::filesystem::path>& more_folders = {});

}  // namespace madang
