// What ChildProcess needs from engine/platform. Only wait() blocks.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/child_process.hpp"

namespace madang {

// Destroying one kills the program and its descendants.
class NativeProcess {
public:
    NativeProcess() = default;
    NativeProcess(const NativeProcess&) = delete;
    NativeProcess& operator=(const NativeProcess&) = delete;
    virtual ~NativeProcess() = default;

    // Returns how many bytes the pipe took.
    virtual std::size_t write_some(std::string_view bytes) = 0;
    virtual void close_input() = 0;

    // Appends a bounded amount of what has arrived.
    virtual void read_some(std::string& output, std::string& errors) = 0;
    [[nodiscard]] virtual bool output_open() const = 0;
    [[nodiscard]] virtual bool errors_open() const = 0;

    // Sleeps until there is something to read, room to write if asked, or a call of wake().
    virtual void wait(std::chrono::milliseconds longest, bool for_room) = 0;
    // May be called from any thread.
    virtual void wake() = 0;

    virtual void send(Signal signal) = 0;
    [[nodiscard]] virtual std::optional<int> exit_status() = 0;
};

[[nodiscard]] tl::expected<std::unique_ptr<NativeProcess>, ProcessError> start_native_process(
    const std::filesystem::path& program, const Launch& launch);

[[nodiscard]] std::vector<std::filesystem::path> program_search_path();
[[nodiscard]] bool is_executable(const std::filesystem::path& file);

}  // namespace madang
