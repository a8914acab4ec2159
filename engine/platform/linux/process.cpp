// The program joins the process group of a guard: a fork of ours that only waits on a pipe. However
// we end, the kernel closes that pipe, and the guard kills the group. Unlike Linux's parent-death
// signal, this reaches the children of wrapper scripts and does not depend on the starting thread.
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "engine/core/scan.hpp"
#include "engine/platform/native_process.hpp"
#include "engine/platform/system.hpp"

#ifndef __GLIBC__
extern char** environ;
#endif

namespace madang {
namespace {

constexpr std::size_t kReadSize = std::size_t{16} << 10U;
constexpr int kSignalStatusBase = 128;

class Descriptor {
public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }

    void reset(int number = -1) {
        if (is_open()) {
            close(number_);
        }
        number_ = number;
    }

private:
    int number_ = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

bool open_pipe(Pipe& target) {
    std::array ends{-1, -1};
    const bool opened = pipe2(ends.data(), O_CLOEXEC) == 0;
    target.reader.reset(ends[0]);
    target.writer.reset(ends[1]);
    return opened;
}

void never_block(const Descriptor& descriptor) {
    fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
}

void append_available(Descriptor& source, std::string& text) {
    if (!source.is_open()) {
        return;
    }
    std::array<char, kReadSize> buffer{};
    const ssize_t count = read(source.get(), buffer.data(), buffer.size());
    if (count > 0) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        source.reset();
    }
}

void reap(pid_t process) {
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

// Runs in the fork of a threaded process, so it may only make system calls.
[[noreturn]] void guard_group(int lifeline) {
    sigset_t all_signals;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_SETMASK, &all_signals, nullptr);
    if (setpgid(0, 0) != 0) {
        _exit(1);
    }
    dup2(lifeline, STDIN_FILENO);
    prctl(PR_SET_NAME, "child-guard");  // so that killing us by name spares the guard
#ifdef __GLIBC__
    closefrom(STDOUT_FILENO);
#else
    for (int number = getdtablesize(); number > STDIN_FILENO; --number) {
        close(number);
    }
#endif
    char nothing = 0;
    while (read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR) {
    }
    kill(0, SIGKILL);
    _exit(0);
}

std::vector<std::string> environment_for(const Launch& launch) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
    for (const auto& [name, value] : launch.environment) {
        const std::string prefix = name + '=';
        std::erase_if(entries, [&](const std::string& entry) { return entry.starts_with(prefix); });
        if (value) {
            entries.push_back(prefix + *value);
        }
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

// The program starts in the guard's group, with no signal blocked or ignored.
void set_attributes(posix_spawnattr_t& attributes, pid_t group) {
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

ProcessError from_errno(int number) {
    if (number == ENOENT || number == ENOTDIR) {
        return ProcessError::NotFound;
    }
    return number == EACCES || number == ENOEXEC ? ProcessError::NotExecutable
                                                 : ProcessError::CannotStart;
}

int signal_number(Signal signal) {
    switch (signal) {
    case Signal::Interrupt: return SIGINT;
    case Signal::Terminate: return SIGTERM;
    case Signal::Kill: break;
    }
    return SIGKILL;
}

class PosixProcess final : public NativeProcess {
public:
    ~PosixProcess() override {
        if (guard_ > 0) {
            kill(-guard_, SIGKILL);
            reap(guard_);
        }
        if (running()) {
            kill(program_, SIGKILL);  // it may have left the group
            reap(program_);
        }
    }

    tl::expected<void, ProcessError> start(const std::filesystem::path& program,
                                           const Launch& launch) {
        if (!start_guard() || !open_pipe(input_) || !open_pipe(output_) || !open_pipe(wake_) ||
            (launch.keep_errors && !open_pipe(errors_))) {
            return tl::unexpected(ProcessError::CannotStart);
        }
        if (const int error = spawn(program, launch); error != 0) {
            program_ = -1;
            return tl::unexpected(from_errno(error));
        }
        // We keep the input's reading end, so that writing to a dead program raises no SIGPIPE.
        output_.writer.reset();
        errors_.writer.reset();
        for (const Descriptor* end :
             {&input_.writer, &output_.reader, &errors_.reader, &wake_.reader, &wake_.writer}) {
            never_block(*end);
        }
        return {};
    }

    std::size_t write_some(std::string_view bytes) override {
        const ssize_t count = write(input_.writer.get(), bytes.data(), bytes.size());
        return count > 0 ? static_cast<std::size_t>(count) : 0;
    }

    void close_input() override { input_.writer.reset(); }

    void read_some(std::string& output, std::string& errors) override {
        append_available(output_.reader, output);
        append_available(errors_.reader, errors);
    }

    [[nodiscard]] bool output_open() const override { return output_.reader.is_open(); }
    [[nodiscard]] bool errors_open() const override { return errors_.reader.is_open(); }

    void wait(std::chrono::milliseconds longest, bool for_room) override {
        std::array watched{
            pollfd{.fd = wake_.reader.get(), .events = POLLIN, .revents = 0},
            pollfd{.fd = output_.reader.get(), .events = POLLIN, .revents = 0},
            pollfd{.fd = errors_.reader.get(), .events = POLLIN, .revents = 0},
            pollfd{.fd = for_room ? input_.writer.get() : -1, .events = POLLOUT, .revents = 0}};
        poll(watched.data(), watched.size(), static_cast<int>(longest.count()));
        if (watched.front().revents != 0) {
            std::string wake_calls;
            append_available(wake_.reader, wake_calls);
        }
    }

    void wake() override {
        // A full pipe wakes the reader just as well.
        [[maybe_unused]] const ssize_t count = write(wake_.writer.get(), "!", 1);
    }

    void send(Signal signal) override {
        if (running()) {
            kill(program_, signal_number(signal));
        }
    }

    std::optional<int> exit_status() override {
        int status = 0;
        if (running() && waitpid(program_, &status, WNOHANG) != 0) {
            status_ =
                WIFSIGNALED(status) ? kSignalStatusBase + WTERMSIG(status) : WEXITSTATUS(status);
        }
        return status_;
    }

private:
    [[nodiscard]] bool running() const { return program_ > 0 && !status_; }

    bool start_guard() {
        if (!open_pipe(lifeline_)) {
            return false;
        }
        guard_ = fork();
        if (guard_ == 0) {
            guard_group(lifeline_.reader.get());
        }
        lifeline_.reader.reset();
        if (guard_ > 0) {
            setpgid(guard_, guard_);  // the group must exist even if the guard has not run yet
        }
        return guard_ > 0;
    }

    void redirect(posix_spawn_file_actions_t& actions) const {
        posix_spawn_file_actions_adddup2(&actions, input_.reader.get(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output_.writer.get(), STDOUT_FILENO);
        if (errors_.writer.is_open()) {
            posix_spawn_file_actions_adddup2(&actions, errors_.writer.get(), STDERR_FILENO);
        } else {
            posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
        }
    }

    int spawn(const std::filesystem::path& program, const Launch& launch) {
        std::vector<std::string> arguments = launch.arguments;
        arguments.insert(arguments.begin(), program.string());
        std::vector<std::string> environment = environment_for(launch);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        redirect(actions);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        set_attributes(attributes, guard_);
        const int error =
            posix_spawn(&program_, program.c_str(), &actions, &attributes,
                        null_terminated(arguments).data(), null_terminated(environment).data());
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        return error;
    }

    Pipe lifeline_;
    Pipe input_;
    Pipe output_;
    Pipe errors_;
    Pipe wake_;
    pid_t guard_ = -1;
    pid_t program_ = -1;
    std::optional<int> status_;
};

}  // namespace

tl::expected<std::unique_ptr<NativeProcess>, ProcessError> start_native_process(
    const std::filesystem::path& program, const Launch& launch) {
    auto process = std::make_unique<PosixProcess>();
    if (const auto started = process->start(program, launch); !started) {
        return tl::unexpected(started.error());
    }
    return std::unique_ptr<NativeProcess>(std::move(process));
}

std::vector<std::filesystem::path> program_search_path() {
    const std::string list = platform::environment_variable("PATH");
    std::vector<std::filesystem::path> folders;
    for (std::string_view rest = list; !rest.empty();) folders.emplace_back(take_until(rest, ':'));
    return folders;
}

bool is_executable(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

}  // namespace madang
